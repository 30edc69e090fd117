let motionQuery: MediaQueryList | undefined;

/** Whether the player has asked the system for less animation. */
export function reducedMotion(): boolean {
  return (motionQuery ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}

/** Starts fast and settles. */
export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}
