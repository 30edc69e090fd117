// For what a one-game file never reaches. Only the menu opens Tetris's trial, Snake has no cursor whose keys repeat,
// and Traffic Jam has no races, no effects and no cell that a card has to dodge.
export const trial = null;
export const placeCard = (): void => {};
export class Race {}

export class Repeater {
  letGo(): void {}
}

export class Effects {
  clear(): void {}

  paint(): number {
    return Infinity;
  }
}
