// For what a file does without and need not refuse.
export const fullscreen = (): object => ({});
export const followDate = (): object => ({});
export const followLanguage = (): object => ({});
export const placeCard = (): void => {};
export const situationOf = (): object => ({});
export const readJson = (): void => {};
export const readBareList = (): void => {};
export class Race {}

export class Effects {
  clear(): void {}

  paint(): number {
    return Infinity;
  }
}

/** With no place to aim for, a Tetris bot takes the soundest one for the falling piece. */
export class Search {
  *think(): Generator<void> {}

  choose(): null {
    return null;
  }
}
