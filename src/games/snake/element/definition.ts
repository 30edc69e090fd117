import type { GameError } from '../../../core/errors.js';
import type { Match } from '../../../core/match.js';
import { optionError, type Values } from '../../../core/options.js';
import { DIRECTIONS } from '../rules/direction.js';
import type { SnakeEngine } from '../rules/engine.js';
import { snakeRules, type SnakeOptions } from '../rules/game.js';
import { RULES } from '../rules/rule-sets.js';
import { defineGame, type Feature, type Parts, type View } from '../../../element/definition.js';
import { actionStyles } from '../../../element/ui/action-styles.js';
import { actionView } from '../../../element/ui/action.js';
import { callOuts } from '../../../element/ui/call-outs.js';
import { countdown } from '../../../element/controllers/countdown.js';
import { playAction } from '../../../element/input/game-commands.js';
import { followRival, rivalOf, shortfall, standings } from '../../../element/input/two-players.js';
import type { Stats } from '../../../element/ui/score-line.js';
import { attributesFor } from '../../../element/settings/attributes.js';
import type { Brush } from '../../../element/canvas/brush.js';
import { reducedMotion } from '../../../element/canvas/motion.js';
import { SNAKE_SCHEME, SNAKE_SCHEME_FOR_TWO } from './controls.js';
import { SNAKE_LABELS } from './labels.js';
import { BOTS } from './late.js';
import { paintApples, paintBoard, paintSnake, SNAKE_COLORS } from './painter.js';
import { swipe } from './swipe.js';

type SnakeParts = Parts<SnakeEngine, SnakeOptions>;

const EAT_TUNE = [7, 14];

function eatingEffects({ session, stage, chrome }: SnakeParts): Feature {
  return {
    hear(news): void {
      if (news !== 'score' && news !== 'over') return;
      const { x, y } = session.engine.segment(0);
      if (session.engine.crash) stage.effects.burst('#ffd43b', x + 0.5, y + 0.5, 2.2, 450);
      else if (news === 'score') {
        stage.effects.burst('apple', x + 0.5, y + 0.5, 1.4, 240);
        chrome.chime(EAT_TUNE);
      }
    },
  };
}

/** A snake waits for its first arrow, but one whose player has been counted in sets off by itself. */
function setOff(parts: SnakeParts): Feature {
  const { session } = parts;
  let counted = false;
  return {
    frame(): number {
      if (counted && session.steered)
        session.engine.sides.forEach(
          ({ direction, facing }, i) => direction || playAction(parts, i ? `2:${facing}` : facing),
        );
      counted &&= !session.steered;
      return Infinity;
    },
    hear(news): void {
      if (news === 'count' || news === 'open') counted = session.phase === 'counting';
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
  const forTwo = (): boolean => session.options.rival === 'human';

  function paint(brush: Brush): boolean {
    const { engine, match, race, options, status } = session;
    const lag = lagOf(match);
    paintBoard(brush, engine, options.mode);
    if (race) {
      const run = race.match.engine as SnakeEngine;
      brush.at(0, 0, () => paintSnake(brush, run, run.sides[0], lagOf(race.match), true), {
        opacity: 0.3,
      });
    }
    paintApples(brush, engine);
    if (engine.sides[1]) paintSnake(brush, engine, engine.sides[1], lag, true);
    paintSnake(brush, engine, engine.sides[0], lag);
    return lag > 0 && status === 'playing';
  }

  function stats(): Stats {
    const { score, level, goal } = session.engine;
    const all = standings(parts, [score, rivalOf(session)?.score ?? 0]);
    // A fourth figure would take a second line.
    return goal || rivalOf(session) ? all : { score: all.score, level, best: all.best };
  }

  return actionView(parts, {
    game: snakeRules,
    deck: { draw: clampLevel },
    picture: () => ({ width: session.engine.cols, height: session.engine.rows, left: 0, top: 0 }),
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
    help: ({ mode } = session.options) => [
      ...(mode === 'peaceful' ? [] : ['help']),
      ...(mode === 'endless' ? [] : [`help-${mode}`]),
    ],
    showsClock: () => !!session.engine.goal,
    keepClear: () => [...session.engine.sides.map((side) => side.segment(0)), ...session.engine.apples],
    waiting: () => session.engine.sides.slice(0, forTwo() ? 2 : 1).some((side) => !side.direction),
    features: [
      countdown(parts, forTwo, [...DIRECTIONS]),
      setOff(parts),
      followRival(parts),
      eatingEffects(parts),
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
  styles: [actionStyles],
  view: snakeView,
});
