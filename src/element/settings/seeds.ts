export const DAY_MS = 86_400_000;

/** The UTC date, as in `2030-01-31`. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function isDaily(seed: unknown): boolean {
  return /^\s*daily\s*$/i.test(seed as string);
}

/** The seed that the `seed` attribute stands for. It is empty if each game is to be random. */
export function fixedSeed(seed: unknown): string {
  return isDaily(seed) ? today() : (seed as string);
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 12);
}
