import type { GameError } from '../../engines/errors.js';
import { optionError, type Values } from '../../engines/options.js';
import type { SnakeEngine } from '../../engines/snake/engine.js';
import { snakeRules, type SnakeOptions } from '../../engines/snake/game.js';
import { RULES } from '../../engines/snake/rules.js';
import { defineGame, type Feature, type Parts, type View } from '../../shell/definition.js';
import { actionStyles } from '../../shell/features/action-styles.js';
import { actionView } from '../../shell/features/action.js';
import { callOuts } from '../../shell/features/call-outs.js';
import { attributesFor } from '../../shell/settings/attributes.js';
import { BOTS } from './late.js';
import { reducedMotion } from '../../shell/stage/effects.js';
import { SNAKE_SCHEME } from './controls.js';
import { SNAKE_LABELS } from './labels.js';
import { paintSnakeGame, SNAKE_COLORS } from './painter.js';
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

function cardPlace(engine: SnakeEngine): string {
  const { rows, apples, direction } = engine;
  const head = engine.segment(0);
  if (direction) return head.y < rows / 2 ? 'low' : 'high';
  // One third of the board has neither the head nor the first apple. On all but low boards the card fits it.
  const taken = [head, ...apples.slice(0, 1)].map(({ y }) => Math.floor((3 * (y + 0.5)) / rows));
  return `slim ${['high', 'middle', 'low'].findLast((_, third) => !taken.includes(third))}`;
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
  const { session, keeper, commands } = parts;
  return actionView(parts, {
    deck: { draw: clampLevel },
    picture: () => ({ width: session.engine.cols, height: session.engine.rows, left: 0, top: 0 }),
    paint(brush): boolean {
      const { engine, match, status } = session;
      const glides = engine.glides && engine.steps > 0 && !engine.ending && !reducedMotion();
      paintSnakeGame(brush, engine, glides ? Math.min(1, (engine.dueMs - match.timeMs) / engine.delayMs) : 0);
      return glides && status === 'playing';
    },
    scheme: () => SNAKE_SCHEME,
    steer: (_, press) => swipe(session.engine, press, (direction) => commands.send(direction)),
    stats: () => ({
      score: session.engine.score,
      level: session.engine.level,
      best: keeper.best?.score ?? '–',
    }),
    cardPlace: () => cardPlace(session.engine),
    waiting: () => !session.engine.direction,
    features: [eatingEffects(parts), callOuts(parts)],
  });
}

export const SNAKE = defineGame({
  game: snakeRules,
  bots: BOTS,
  attributes: attributesFor({
    options: snakeRules.options,
    cellSizePx: ({ rules }) => (rules === 'field' ? 8 : 20),
    commands: Object.keys(SNAKE_SCHEME.keys),
  }),
  labels: SNAKE_LABELS,
  colors: SNAKE_COLORS,
  styles: [actionStyles],
  view: snakeView,
});
