import { shallowCopy, type Cell } from '../../../core.js';
import type { Board } from './board.js';

/** The cells with nothing on them, as a list: a random one is found at once, however full the board is. */
export class FreeCells {
  list: Cell[];

  private board: Board;
  /** By cell index: the cell's place in the list, counted from 1, or 0. */
  private places: Int32Array;

  constructor(board: Board) {
    this.board = board;
    this.places = new Int32Array(board.cols * board.rows);
    this.list = board.area.slice();
    this.list.forEach((cell, index) => (this.places[board.indexOf(cell)] = index + 1));
  }

  add(cell: Cell): void {
    this.places[this.board.indexOf(cell)] ||= this.list.push(cell);
  }

  /** The last cell takes its place. Recordings depend on the order that results. */
  remove(cell: Cell): void {
    const index = this.board.indexOf(cell);
    const place = this.places[index];
    if (!place) return;
    const last = (this.list[place - 1] = this.list.at(-1)!);
    this.list.pop();
    this.places[this.board.indexOf(last)] = place;
    this.places[index] = 0;
  }

  clone(board: Board): FreeCells {
    const copy = shallowCopy(this);
    copy.board = board;
    copy.list = this.list.slice();
    copy.places = this.places.slice();
    return copy;
  }
}
