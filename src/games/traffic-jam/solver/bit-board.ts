import { countMove, copyPuzzle, goalOf, type Move, type Puzzle, type Vehicle } from '../rules/puzzle.js';
import { afterSlide, bodiesOf, firstCell, firstsOf, lastCell, lowestBit, signAt, stretch } from './bits.js';

/** The cells where a vehicle's leading end and its other end start, how far they go, and their word afterwards. */
export type Slide = [nose: number, tail: number, by: number, links: number];

/**
 * A puzzle as bits. Its rows and then its columns are laid end to end in a few 32-bit words, with a barrier
 * between neighbours, so that every slide is a shift within one word. A cell thus has two numbers, one in its
 * row and one in its column; `cell >> 5` is the word.
 *
 * A position is its *links*: a bit for each cell of a vehicle but the last, in the lane that it slides along.
 * That keeps touching vehicles apart, and since they never overtake, their order says which is which.
 */
export class BitBoard {
  readonly words: number;
  /** For each cell, its number in the lane that crosses it. */
  readonly crossing: Int16Array;
  /** Walls, and everything outside the board. */
  readonly barriers: Int32Array;
  /** The position of the puzzle as given. */
  readonly links: Int32Array;
  /** The barriers and the vehicles of the puzzle as given, each in both of its lanes. */
  readonly taken: Int32Array;
  /** The way from the red car to the gap. */
  readonly exitSign: number;
  /** The cell at the gap. */
  readonly exitCell: number;
  /** The cell that the red car backs into from the gap. */
  readonly behindExit: number;
  /** A wall, or a vehicle of the same lane, is between the red car and the gap for good. */
  readonly hopeless: boolean;

  #puzzle: Puzzle;
  /** Each vehicle's index and first cell, in the order of the bits. */
  #firstCells: { index: number; cell: number }[];

  constructor(puzzle: Puzzle) {
    // A copy, because the caller may change the puzzle between two slices of a search.
    const { cols, rows, vehicles, walls } = (this.#puzzle = copyPuzzle(puzzle));
    const laneBits = Math.max(cols, rows) + 1;
    const lanesPerWord = Math.floor(31 / laneBits);
    const cellAt = (axis: Vehicle['axis'], x: number, y: number): number => {
      const lane = axis === 'x' ? y : rows + x;
      const laneStart = 32 * Math.floor(lane / lanesPerWord) + (lane % lanesPerWord) * laneBits + 1;
      return laneStart + (axis === 'x' ? x : y);
    };
    const words = (this.words = Math.ceil((cols + rows) / lanesPerWord));
    const crossing = (this.crossing = new Int16Array(32 * words));
    const barriers = (this.barriers = new Int32Array(words).fill(-1));
    const links = (this.links = new Int32Array(words));
    const flip = (cells: Int32Array, cell: number): void => {
      cells[cell >> 5] ^= 1 << cell;
      cells[crossing[cell] >> 5] ^= 1 << crossing[cell];
    };

    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        const inRow = cellAt('x', x, y);
        const inColumn = cellAt('y', x, y);
        crossing[inRow] = inColumn;
        crossing[inColumn] = inRow;
        flip(barriers, inRow);
      }
    }
    for (const { x, y } of walls) flip(barriers, cellAt('x', x, y));
    this.taken = barriers.slice();
    this.#firstCells = vehicles.map(({ x, y, length, axis }, index) => {
      const cell = cellAt(axis, x, y);
      links[cell >> 5] |= stretch(cell - 1, 1, length - 1);
      for (let i = 0; i < length; i++) flip(this.taken, cell + i);
      return { index, cell };
    });
    this.#firstCells.sort((a, b) => a.cell - b.cell);

    const [red] = vehicles;
    const sign = (this.exitSign = goalOf(puzzle) ? 1 : -1);
    const nose = cellAt(red.axis, red.x, red.y) + (sign > 0 ? red.length - 1 : 0);
    const cellsToGo = Math.abs(goalOf(puzzle) - red[red.axis]);
    this.exitCell = nose + sign * cellsToGo;
    this.behindExit = this.exitCell - sign * red.length;
    this.hopeless = (stretch(nose, sign, cellsToGo) & (links[nose >> 5] | barriers[nose >> 5])) !== 0;
  }

  /**
   * For each cell, in `words` numbers, all the cells before it, each in both of its lanes. The XOR of two entries
   * of one lane is the cells between them, which takes no loop.
   */
  cellsBeforeEach(): Int32Array {
    const { words, crossing } = this;
    const table = new Int32Array(32 * words * words);
    for (let cell = 0, next = words; next < table.length; cell++, next += words) {
      for (let word = 0; word < words; word++) table[next + word] = table[next - words + word];
      table[next + (cell >> 5)] ^= 1 << cell;
      table[next + (crossing[cell] >> 5)] ^= 1 << crossing[cell];
    }
    return table;
  }

  /** The slides of a position, in the order of the cells and short ones first; if given, only of these ends. */
  slides(allLinks: Int32Array, only?: Int32Array): Slide[] {
    const slides: Slide[] = [];
    for (let word = 0; word < this.words; word++) {
      const links = allLinks[word];
      const open = ~(this.barriers[word] | bodiesOf(links));
      for (let ends = (links ^ (links << 1)) & (only?.[word] ?? -1); ends; ends &= ends - 1) {
        const nose = 32 * word + lowestBit(ends);
        const sign = signAt(links, nose);
        const first = firstCell(links, nose);
        const last = lastCell(links, nose);
        for (let by = sign; open & (1 << (nose + by)); by += sign) {
          const across = this.crossing[nose + by];
          if (bodiesOf(allLinks[across >> 5]) & (1 << across)) break;
          slides.push([nose, first + last - nose, by, afterSlide(links, first, last, by)]);
        }
      }
    }
    return slides;
  }

  /** A new puzzle with the vehicles in the given position. */
  puzzleAt(links: Int32Array): Puzzle {
    const puzzle = copyPuzzle(this.#puzzle);
    let rank = 0;
    for (let word = 0; word < this.words; word++) {
      for (let firsts = firstsOf(links[word]); firsts; firsts &= firsts - 1) {
        const { index, cell } = this.#firstCells[rank++];
        const vehicle = puzzle.vehicles[index];
        vehicle[vehicle.axis] += 32 * word + lowestBit(firsts) - cell;
      }
    }
    return puzzle;
  }

  /** The moves along a trail of positions from the puzzle as given. Slides of one vehicle in a row are joined. */
  movesAlong(trail: Int32Array[]): Move[] {
    const moves: Move[] = [];
    const cells = this.#firstCells.map(({ cell }) => cell);
    for (let i = 1; i < trail.length; i++) {
      let word = 0;
      while (trail[i - 1][word] === trail[i][word]) word++;
      const before = firstsOf(trail[i - 1][word]);
      const after = firstsOf(trail[i][word]);
      const from = lowestBit(before & ~after);
      const by = lowestBit(after & ~before) - from;
      const rank = cells.indexOf(32 * word + from);
      const { id } = this.#puzzle.vehicles[this.#firstCells[rank].index];
      countMove(moves, { id, by });
      cells[rank] += by;
    }
    return moves;
  }
}
