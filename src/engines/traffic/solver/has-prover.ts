/**
 * A bundle that has no room for the prover replaces this module with one that says `false`. Its solver stays correct,
 * and leaves to A* the big lots that the prover would take.
 */
export const HAS_PROVER: boolean = true;
