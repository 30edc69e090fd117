import { checkCell } from './cells.js';
import { DEFAULT_ITEM_AT } from './layout.js';

/** What the snake eats: an apple. */
export class Item {
  x: number;
  y: number;

  constructor(x = DEFAULT_ITEM_AT, y = DEFAULT_ITEM_AT) {
    checkCell(x, y);
    this.x = x;
    this.y = y;
  }

  /** Changes both coordinates if both are at least 0, and otherwise neither. */
  setNewLocation(x: number, y: number): void {
    if (!(x >= 0 && y >= 0)) return;
    checkCell(x, y);
    this.x = x;
    this.y = y;
  }

  toString(): string {
    return `The item is located at position (${this.x}, ${this.y})`;
  }
}
