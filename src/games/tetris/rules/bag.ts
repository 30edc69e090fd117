import { shallowCopy } from '../../../core/copy.js';
import { Random } from '../../../core/random.js';
import { PIECE_TYPES, type PieceType } from './pieces.js';

/** Gives the pieces of the `sequence` option, and then one shuffled bag of the seven pieces after another. */
export class Bag {
  private random: Random;
  private sequenceIndex = 0;
  /** The pieces that are still in the bag. */
  private left: PieceType[] = [];

  constructor(
    seed: string,
    private readonly sequence: string,
  ) {
    this.random = new Random(seed);
  }

  draw(): PieceType {
    if (this.sequenceIndex < this.sequence.length) return this.sequence[this.sequenceIndex++] as PieceType;
    if (!this.left.length) this.left = PIECE_TYPES.slice();
    const { left } = this;
    const index = this.random.nextInt(left.length);
    const piece = left[index];
    // The last piece takes its place. Recordings depend on the order that results.
    left[index] = left[left.length - 1];
    left.pop();
    return piece;
  }

  clone(): Bag {
    const copy = shallowCopy(this);
    copy.random = this.random.clone();
    copy.left = this.left.slice();
    return copy;
  }
}
