import type { Skill } from '../../../core/options.js';

/** What sets one skill apart. */
export interface Ability {
  pieceMs: number;
  /** Lines of play extended for each piece, on a field ten wide. */
  work: number;
  /** How many of the previews it looks at. With none, it does not hold either. */
  previews: number;
  /** It builds for T-spins and back-to-back chains. */
  builds: boolean;
  /** Of a hundred pieces, how many go to a lesser place, and how many land a column off. */
  misjudged: number;
  slipped: number;
}

export const ABILITIES: Record<Skill, Ability> = {
  easy: { pieceMs: 1667, work: 1, previews: 0, builds: false, misjudged: 20, slipped: 8 },
  medium: { pieceMs: 833, work: 8, previews: 1, builds: false, misjudged: 8, slipped: 3 },
  hard: { pieceMs: 500, work: 20, previews: 3, builds: true, misjudged: 0, slipped: 0 },
  expert: { pieceMs: 333, work: 150, previews: 5, builds: true, misjudged: 0, slipped: 0 },
};
