import { Dice } from '../../../core/random.js';
import { PIECE_TYPES, type PieceType } from './pieces.js';

/** Deals the given sequence, then one shuffled bag of the seven pieces after another. */
export function* deal(seed: string, sequence: string): Generator<PieceType, never> {
  yield* sequence as Iterable<PieceType>;
  const random = new Dice(seed);
  for (;;) {
    const bag = [...PIECE_TYPES];
    for (let left = bag.length; left > 0; left--) {
      const drawn = random.nextInt(left);
      yield bag[drawn];
      bag[drawn] = bag[left - 1];
    }
  }
}
