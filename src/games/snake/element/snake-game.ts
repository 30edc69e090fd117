import { unsafeCSS } from 'lit';
import { spellAction, type Cell, type Recording } from '../../../core.js';
import { css, GameElement, onlinePlay, reducedMotion } from '../../../element.js';
import type {
  Brush,
  CanvasSize,
  Figures,
  GameDefinition,
  Gesture,
  MatchOf,
  MenuConfig,
  Summary,
} from '../../../element.js';
import type { SnakeAction } from '../rules/direction.js';
import type { SnakeEngine } from '../rules/engine.js';
import { snake, type SnakeEvent } from '../rules/game.js';
import { RIVAL_COLOR, SNAKE_COLOR, SNAKE_COLORS, SPARK } from './colors.js';
import { snakeControls } from './controls.js';
import { SNAKE_LABELS } from './labels.js';
import { snakeMenu } from './menu.js';
import { paintApples, paintBoard } from './paint-board.js';
import { paintNameTag, paintSnake } from './paint-snake.js';
import { steerByPointer } from './steering.js';

type SnakeMatch = MatchOf<typeof snake>;

/** So many of a snake's last apples can show as lumps. */
const MAX_MEALS = 6;
/** In a game for two, the snakes carry their players' names for this many ticks. */
const NAME_TAG_TICKS = 6;
const CRASH_TUNE = [-12, -19];

/** The share of its last move that a snake has yet to glide. */
function lagOf({ liveState, timeMs, status }: SnakeMatch): number {
  const { glides, steps, dueMs, delayMs } = liveState;
  return glides && steps && status !== 'over' && !reducedMotion()
    ? Math.min(1, (dueMs - timeMs) / delayMs)
    : 0;
}

/**
 * Snake: eat the apples, and hit neither a wall nor yourself.
 *
 * @tagname snake-game
 *
 * @csspart intro - The card that shows how to start.
 * @csspart call-out - Words that flash over the board, such as a new level.
 * @csspart countdown - The count before a game for two people.
 * @csspart room-players - Who is in a room, with their wins.
 * @csspart room-link - The field with a room's link.
 * @csspart room-news - The line over the board that says that a player is away.
 *
 * @cssprop --arcade-snake - The snake.
 * @cssprop --arcade-rival - The second snake, and the faint one of a race.
 * @cssprop --arcade-apple - Apples.
 * @cssprop --arcade-portal-board - The board in `portal`, in place of `--arcade-board`.
 * @cssprop --arcade-maze-board - The board in `maze`, in place of `--arcade-board`.
 * @cssprop --arcade-peaceful-board - The board in `peaceful`, in place of `--arcade-board`.
 * @cssprop --arcade-apple-image - A `url(…)` or a quoted emoji in place of the apple.
 * @cssprop --arcade-head-image - A `url(…)` or a quoted emoji in place of the first snake's head. It stays upright.
 * @cssprop --arcade-board-image - A `url(…)` or a quoted emoji that covers the board.
 */
export class SnakeGame extends GameElement<typeof snake> {
  protected static override definition: GameDefinition<typeof snake> = {
    rules: snake,
    controls: snakeControls,
    colors: SNAKE_COLORS,
    labels: SNAKE_LABELS,
    online: onlinePlay,
    cellSize: ({ rules }) => (rules === 'field' ? 8 : 20),
  };

  /** @ignore */
  static override styles = [
    GameElement.styles,
    css`
      .frame {
        --_player-1: var(--arcade-snake, ${unsafeCSS(SNAKE_COLOR)});
        --_player-2: var(--arcade-rival, ${unsafeCSS(RIVAL_COLOR)});
      }
    `,
  ];

  /** The rule set. */
  declare rules: 'classic' | 'field' | 'modern';
  /** The board's width in cells, unless `board` fixes it. */
  declare cols: number;
  /** The board's height in cells, unless `board` fixes it. */
  declare rows: number;
  /** Multiplies the snake's pace. It applies at once. */
  declare speed: number;
  /** The starting level, which sets the pace. `classic` has 11, `modern` 9 and `field` 1. */
  declare level: number;
  /** The walls: rows of `#` for a wall and `.` for an open cell, split by line breaks or `/`. */
  declare board: string | null;
  /** The same text gives the same start and apples, and `daily` stands for the UTC date. Without one, each game is random. */
  declare seed: string;
  /** The edges join. */
  declare wrap: boolean;
  /** How many apples are on the board at once; in `portal`, how many pairs. */
  declare apples: number;
  /** In `portal` an apple leads to its twin, in `maze` every second one adds a wall, and in `peaceful` nothing can be hit. */
  declare mode: 'endless' | 'portal' | 'maze' | 'peaceful';
  /** `score:N` wins the game at N apples, and ranks it by time. */
  declare goal: string | null;
  /** `best` races your best run. `bot` and `human` put a second snake on the board. */
  declare rival: 'best' | 'bot' | 'human' | null;
  /** How well a rival bot plays. */
  declare skill: 'easy' | 'medium' | 'hard' | 'expert' | null;
  /** With `server`, joins the room of that name, or opens it with this element's options. Two play, and others watch. */
  declare room: string | null;

  /** The last apples that were eaten in each match: by whom, and at which tick. */
  #meals = new WeakMap<SnakeMatch, { player: number; tick: number }[]>();

  /** Starts a game under the options and the seed of a recording, and shows that run as the rival. */
  race(recording: Recording | string): void {
    this.startRace(recording);
  }

  protected override canvasSize({ cols, rows }: SnakeEngine): CanvasSize {
    return { width: cols, height: rows };
  }

  protected override paint(brush: Brush, engine: SnakeEngine): boolean {
    const { match, racedMatch } = this;
    const lag = lagOf(match);
    paintBoard(brush, engine, match.options.mode, match.options.wrap);
    if (racedMatch) {
      const run = racedMatch.liveState;
      const look = { color: 'rival', lag: lagOf(racedMatch) } as const;
      brush.at(0, 0, () => paintSnake(brush, run, run.sides[0], look), { opacity: 0.3 });
    }
    paintApples(brush, engine);
    const [first, second] = engine.sides;
    if (second) paintSnake(brush, engine, second, { color: 'rival', lag, meals: this.#ticksSinceMeals(2) });
    paintSnake(brush, engine, first, { color: 'snake', lag, meals: this.#ticksSinceMeals(1) });
    if (second && (engine.steps < NAME_TAG_TICKS || match.status === 'paused')) {
      const names = match.options.rival === 'human' ? ['player-1', 'player-2'] : ['you', 'rival'];
      paintNameTag(brush, engine, first, 'snake', this.localize(names[0]));
      paintNameTag(brush, engine, second, 'rival', this.localize(names[1]));
    }
    return lag > 0 && match.status === 'playing';
  }

  protected override showEvent({ type, player, cell }: SnakeEvent): void {
    const { match, effects } = this;
    const [x, y] = [cell.x + 0.5, cell.y + 0.5];
    if (type === 'crash') {
      effects.burst(SPARK, x, y, 2.4, 450);
      effects.shake(0.3);
      this.playSound(CRASH_TUNE);
      return;
    }
    this.#meals.set(
      match,
      [...(this.#meals.get(match) ?? []), { player, tick: match.steps }].slice(-MAX_MEALS),
    );
    effects.burst('apple', x, y, 1.4, 240);
    // The notes climb with each apple of a level.
    const pitch = 2 * (match.liveState.sides[player - 1].score % 5);
    if (player === 1 || match.options.rival === 'human') this.playSound([5 + pitch, 12 + pitch]);
  }

  protected override gesture(_point: Cell, press: PointerEvent): Gesture {
    return steerByPointer(
      () => this.match.liveState,
      press,
      (direction) => this.input(direction),
    );
  }

  protected override figures(engine: SnakeEngine): Figures {
    const figures = super.figures(engine);
    // Beside a goal or a rival, the level would take a second line.
    const crowded = engine.goal || engine.sides.length > 1 || this.racedMatch;
    if (engine.goal && figures.best === '–') delete figures.best;
    return crowded ? figures : { score: figures.score, level: engine.level, best: figures.best };
  }

  protected override summary({ sides, goal, score }: SnakeEngine): Summary {
    const { localize, match } = this;
    // Ten apples fill a line of a chat message.
    const apples = '🍏'.repeat(Math.min(10, Math.ceil(score / (score > 10 ? 5 : 1))));
    return {
      figures: {
        length: sides.map(({ length }) => localize.number(length)).join(' : '),
        ...(!goal && { time: localize.time(match.timeMs) }),
      },
      emoji: `🐍${apples}${sides[0].crash ? '💥' : '🏁'}`,
    };
  }

  protected override keepClear({ sides, apples }: SnakeEngine): Cell[] {
    // In a game for two, a name tag is above or below each head.
    const offsets = sides.length > 1 ? [-1, 0, 1] : [0];
    const heads = sides.map((side) => side.segment(0));
    return [...heads.flatMap(({ x, y }) => offsets.map((dy) => ({ x, y: y + dy }))), ...apples];
  }

  protected override waitsForMove({ sides }: SnakeEngine): boolean {
    return sides.slice(0, this.match.options.rival === 'human' ? 2 : 1).some((side) => !side.direction);
  }

  /** A snake usually waits for its first arrow, but after a countdown it sets off by itself. */
  protected override countdownEnded(): void {
    this.match.liveState.sides.forEach(({ direction, facing }, i) => {
      if (!direction) this.input(spellAction(i + 1, facing) as SnakeAction);
    });
  }

  protected override asksQuestions(): boolean {
    return this.match.options.rules !== 'modern';
  }

  protected override menuConfig(): MenuConfig {
    return snakeMenu(this.match.options);
  }

  #ticksSinceMeals(player: number): number[] {
    const meals = this.#meals.get(this.match);
    if (!meals || reducedMotion()) return [];
    return meals.filter((meal) => meal.player === player).map(({ tick }) => this.match.steps - tick);
  }
}
