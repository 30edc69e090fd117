// For what a file does without and need not refuse.
export const fullscreen = (): object => ({});
export const placeCard = (): void => {};
export const situationOf = (): object => ({});
export class Race {}

/** With no place to aim for, a Tetris bot takes the soundest one for the falling piece. */
export class Search {
  *think(): Generator<void> {}

  choose(): null {
    return null;
  }
}
