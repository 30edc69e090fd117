export function isDaily(seed: unknown): boolean {
  return /^\s*daily\s*$/i.test(seed as string);
}

/** The seed that a setting fixes, which is none ('') if the game is to be random. */
export function fixedSeed(seed: unknown): string {
  return isDaily(seed) ? new Date().toISOString().slice(0, 10) : (seed as string);
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 12);
}
