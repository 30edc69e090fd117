/** A bot has lost the game by a fault. The message goes on from the bot's name, as in "gave no answer". */
export class Forfeit extends Error {}

/** Starting a program on a busy machine takes longer than a move should. */
export function startTimeoutMs(timeoutMs: number): number {
  return Math.max(timeoutMs, 10_000);
}

export function tooSlow(timeoutMs: number): string {
  return `gave no answer in ${timeoutMs} ms`;
}
