import { easeOut, GameElement, reducedMotion } from 'arcade-elements/element';
import type { Brush, GameDefinition } from 'arcade-elements/element';
import { mergeRules, type Board, type Slide } from './merge-rules.js';

const SLIDE_MS = 100;
const POP_MS = 140;
const MARGIN = 0.06;
/** From 2 upward. Higher tiles start over. */
const HUES = [205, 175, 140, 85, 48, 28, 5, 335, 295, 262, 232];

/** The middle of a cell. */
const placeOf = (index: number, cols: number) => [(index % cols) + 0.5, Math.floor(index / cols) + 0.5];

function paintTile(brush: Brush, value: number, [x, y]: number[], zoom = 1) {
  const color = value ? `hsl(${HUES[(Math.log2(value) - 1) % HUES.length]} 85% 74%)` : 'grid';
  const draw = () => {
    brush.rounded(color, -0.45, -0.45, 0.9, 0.9, 0.12);
    if (value) brush.text('number', String(value), 0, 0, value < 1000 ? 0.38 : 0.3, 0.8);
  };
  brush.at(x, y, draw, { zoom });
}

export class MergeGame extends GameElement<typeof mergeRules> {
  protected static override definition: GameDefinition<typeof mergeRules> = {
    rules: mergeRules,
    cellSize: ({ cols }) => 336 / cols,
    colors: {
      board: ['light-dark(#dde3f0, #171c2e)', 'CanvasText'],
      grid: ['light-dark(#f3f5fb, #272e48)', 'Canvas'],
      number: ['#1b2036', '#1b2036'],
    },
    labels: {
      name: 'Merge',
      help: 'Slide all tiles at once. Two equal tiles merge into their sum. Reach 2048 before the board fills.',
      'touch-help': 'Swipe to slide',
      cols: 'Columns and rows',
      highest: 'Highest tile',
    },
  };

  /** The number of columns, and of rows. */
  declare cols: number;

  /** The last move, for its animation. It applies only while the board still has these `tiles`. */
  #last?: Slide & { tiles: number[]; atMs: number };

  protected override canvasSize({ cols }: Board) {
    return { width: cols + 2 * MARGIN, height: cols + 2 * MARGIN, left: MARGIN, top: MARGIN };
  }

  protected override paint(brush: Brush, { cols, tiles }: Board) {
    brush.box('board', -MARGIN, -MARGIN, cols + 2 * MARGIN, cols + 2 * MARGIN);
    tiles.forEach((_, index) => paintTile(brush, 0, placeOf(index, cols)));
    const last = this.#last?.tiles === tiles && !reducedMotion() ? this.#last : undefined;
    const ageMs = last ? performance.now() - last.atMs : Infinity;
    if (last && ageMs < SLIDE_MS) {
      for (const { value, from, to } of last.paths) {
        const end = placeOf(to, cols);
        const place = placeOf(from, cols).map(
          (start, i) => start + (end[i] - start) * easeOut(ageMs / SLIDE_MS),
        );
        paintTile(brush, value, place);
      }
      return true;
    }
    // After the slide, the new tile grows and the merged ones swell for a moment.
    const pop = Math.min(1, (ageMs - SLIDE_MS) / POP_MS);
    tiles.forEach((value, index) => {
      const swell = last?.merged.includes(index) ? 0.15 * Math.sin(pop * Math.PI) : 0;
      if (value)
        paintTile(brush, value, placeOf(index, cols), index === last?.added ? easeOut(pop) : 1 + swell);
    });
    return pop < 1;
  }

  protected override showEvent(slide: Slide) {
    const { tiles } = this.match.liveState;
    this.#last = { ...slide, tiles, atMs: performance.now() };
    this.playSound(slide.merged.map((index) => 2 * Math.log2(tiles[index]) - 4));
  }

  protected override summary({ tiles }: Board) {
    return { figures: { highest: Math.max(...tiles) } };
  }

  protected override describeBoard() {
    return `${super.describeBoard()} ${this.match.liveState.tiles.join(', ')}`;
  }
}

customElements.define('merge-game', MergeGame);
