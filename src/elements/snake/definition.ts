import type { Cell } from '../../engines/cell.js';
import type { GameError } from '../../engines/errors.js';
import type { Match } from '../../engines/match.js';
import { optionError, type Values } from '../../engines/options.js';
import { DIRECTIONS } from '../../engines/snake/direction.js';
import type { SnakeEngine } from '../../engines/snake/engine.js';
import { snakeRules, type SnakeOptions } from '../../engines/snake/game.js';
import { RULES } from '../../engines/snake/rules.js';
import { defineGame, type Feature, type Parts, type View } from '../../shell/definition.js';
import { actionStyles } from '../../shell/features/action-styles.js';
import { actionView } from '../../shell/features/action.js';
import { callOuts } from '../../shell/features/call-outs.js';
import { countdown } from '../../shell/features/countdown.js';
import { followRival, rivalOf, shortfall, standings } from '../../shell/features/rivals.js';
import type { Stats } from '../../shell/features/score-line.js';
import { attributesFor } from '../../shell/settings/attributes.js';
import type { Brush } from '../../shell/stage/brush.js';
import { reducedMotion } from '../../shell/stage/effects.js';
import { Layer } from '../../shell/stage/layer.js';
import type { Picture } from '../../shell/stage/surface.js';
import { SNAKE_SCHEME, SNAKE_SCHEME_FOR_TWO } from './controls.js';
import { duelStart, nameTagStyles } from './duel.js';
import { SNAKE_LABELS } from './labels.js';
import { BOTS } from './late.js';
import { paintApples, paintBoard, paintSnake, SNAKE_COLORS } from './painter.js';
import { swipe } from './swipe.js';

type SnakeParts = Parts<SnakeEngine, SnakeOptions>;

/** By side. */
const EAT_TUNES = [
  [7, 14],
  [0, 7],
];

const HELP = {
  endless: ['help'],
  portal: ['help', 'help-portal'],
  maze: ['help', 'help-maze'],
  peaceful: ['help-peaceful'],
};

/** Bursts where an apple is eaten, a wall comes up or a snake crashes. */
function bursts({ session, stage, chrome }: SnakeParts): Feature {
  const burst = (color: string, { x, y }: Cell, reach = 1.4, durationMs = 240): void =>
    stage.effects.burst(color, x + 0.5, y + 0.5, reach, durationMs);
  let scores: number[] = [];
  let walls = 0;

  return {
    hear(news): void {
      if (news !== 'step' && news !== 'open' && news !== 'seek') return;
      const { sides, board } = session.engine;
      if (news === 'step') {
        for (const wall of board.addedWalls.slice(walls)) burst('wall', wall, 2, 450);
        sides.forEach((side, i) => {
          if (side.crash) burst('#ffd43b', side.segment(0), 2.2, 450);
          else if (side.score > scores[i]) {
            burst('apple', side.segment(0));
            chrome.chime(EAT_TUNES[i]);
          }
        });
      }
      scores = sides.map((side) => side.score);
      walls = board.addedWalls.length;
    },
  };
}

/** The share of its last move that a snake has yet to glide. */
function lagOf({ engine, timeMs, status }: Match<Values>): number {
  const { glides, steps, dueMs, delayMs } = engine as SnakeEngine;
  return glides && steps && status !== 'over' && !reducedMotion()
    ? Math.min(1, (dueMs - timeMs) / delayMs)
    : 0;
}

/** Each rule set has its own number of levels. */
function clampLevel(options: Values, problems: GameError[]): Values {
  const { rules, level } = options as Required<SnakeOptions>;
  const levels = RULES[rules].delaysMs.length;
  if (level > levels)
    problems.push(optionError('level', `must be at most ${levels} under these rules`, level));
  return { ...options, level: Math.min(level, levels) };
}

function snakeView(parts: SnakeParts): View {
  const { session, commands, chrome } = parts;
  const board = new Layer('board');
  const picture = (): Picture => ({
    width: session.engine.cols,
    height: session.engine.rows,
    left: 0,
    top: 0,
  });
  const forTwo = (): boolean => session.options.rival === 'human';
  const rivalScore = (): number => rivalOf(session)?.score ?? 0;

  function paint(brush: Brush): boolean {
    const { engine, match, race, options, status } = session;
    const lag = lagOf(match);
    board.paint(brush, picture(), engine.walls.length, (sprite) => paintBoard(sprite, engine, options.mode));
    if (race) {
      const run = race.match.engine as SnakeEngine;
      brush.at(0, 0, () => paintSnake(brush, run, run.sides[0], 'rival', lagOf(race.match)), {
        opacity: 0.3,
      });
    }
    paintApples(brush, engine);
    if (engine.sides[1]) paintSnake(brush, engine, engine.sides[1], 'rival', lag);
    paintSnake(brush, engine, engine.sides[0], 'snake', lag);
    return lag > 0 && status === 'playing';
  }

  function stats(): Stats {
    const { score, level, goal } = session.engine;
    const all = standings(parts, [score, rivalScore()]);
    // A fourth figure would take a second line.
    return goal || rivalOf(session) ? all : { score: all.score, level, best: all.best };
  }

  return actionView(parts, {
    game: snakeRules,
    deck: { draw: clampLevel },
    picture,
    paint,
    scheme: () => (forTwo() ? SNAKE_SCHEME_FOR_TWO : SNAKE_SCHEME),
    steer: (_, press) => swipe(session.engine, press, (direction) => commands.send(direction)),
    stats,
    outcome: () => ({
      ...shortfall(parts),
      figures: {
        length: session.engine.sides.map(({ length }) => chrome.say.number(length)).join(' : '),
        ...(!session.engine.goal && { time: chrome.say.time(session.match.timeMs) }),
      },
    }),
    help: ({ mode } = session.options) => HELP[mode],
    showsClock: () => !!session.engine.goal,
    keepClear: () => [...session.engine.sides.map((side) => side.segment(0)), ...session.engine.apples],
    waiting: () => session.engine.sides.slice(0, forTwo() ? 2 : 1).some((side) => !side.direction),
    features: [
      countdown(parts, forTwo, [...DIRECTIONS]),
      duelStart(parts),
      followRival(parts, rivalScore),
      bursts(parts),
      callOuts(parts),
    ],
  });
}

export const SNAKE = defineGame({
  game: snakeRules,
  bots: BOTS,
  attributes: attributesFor({
    options: snakeRules.options,
    cellSizePx: ({ rules }) => (rules === 'field' ? 8 : 20),
    commands: Object.keys(SNAKE_SCHEME_FOR_TWO.keys),
  }),
  labels: SNAKE_LABELS,
  colors: SNAKE_COLORS,
  styles: [actionStyles, nameTagStyles],
  view: snakeView,
});
