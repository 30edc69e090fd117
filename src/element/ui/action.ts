import type { Cell } from '../../core/cell.js';
import { describeKeys } from './labels.js';
import type { Feature, Parts, View } from '../definition.js';
import type { PadMap } from '../input/pads.js';
import type { Keys } from '../input/keyboard.js';
import type { Gesture } from '../input/pointer.js';
import { endCard, type Outcome } from './end-card.js';
import { pauseCard } from './pause.js';
import { scoreLine, type Stats } from './score-line.js';
import { holdPageStill, tapToPlay } from '../input/gestures.js';
import { sliderBar } from './slider.js';
import { startCard } from './start-card.js';
import { touchButtons } from './touch-buttons.js';

/** How a game is played, by each device. */
export interface Scheme {
  keys: Keys;
  pad: PadMap;
  /** For the start card: each label, with the commands whose keys it explains. */
  legend: Record<string, string[]>;
  /** The on-screen buttons, by action. */
  icons: Record<string, string>;
}

interface ActionGame extends Omit<View, 'keys' | 'pad' | 'gesture' | 'describe' | 'features'> {
  scheme(): Scheme;
  /** Follows a finger or the mouse during play. */
  steer(point: Cell, event: PointerEvent): Gesture;
  /** The figures of the score line. The first is the one that counts. */
  stats(): Stats;
  outcome?(): Partial<Outcome>;
  /** The game has begun, but nothing moves until the player does. */
  waiting?(): boolean;
  features?: Feature[];
}

/** The view of a game against the clock, as Snake and Tetris are: a score line, three cards and on-screen buttons. */
export function actionView(parts: Parts, game: ActionGame): View {
  const { chrome, input } = parts;
  const { scheme, stats, waiting, features = [] } = game;
  return {
    ...game,
    realTime: true,
    keys: () => scheme().keys,
    pad: () => scheme().pad,
    gesture: tapToPlay(parts, game.steer),
    describe: () => describeKeys(chrome.say, input.keys),
    features: [
      ...features,
      holdPageStill(parts),
      scoreLine(parts, stats),
      startCard(parts, { legend: () => scheme().legend, waiting }),
      pauseCard(parts),
      endCard(parts, () => ({ figure: Object.entries(stats())[0], ...game.outcome?.() })),
      {
        controls: () => sliderBar(parts) ?? (game.diagram?.() ? null : touchButtons(parts, scheme().icons)),
      },
    ],
  };
}
