import type { TetrisSides } from '../../engines/tetris/engine.js';
import { tetrisRules, type TetrisOptions } from '../../engines/tetris/game.js';
import { formatTime } from '../../shell/chrome/labels.js';
import { defineGame, type Feature, type Parts, type View } from '../../shell/definition.js';
import { actionStyles } from '../../shell/features/action-styles.js';
import { actionView } from '../../shell/features/action.js';
import { callOuts } from '../../shell/features/call-outs.js';
import { countdown } from '../../shell/features/countdown.js';
import type { Outcome } from '../../shell/features/end-card.js';
import { playAction } from '../../shell/features/play.js';
import type { Stats } from '../../shell/features/score-line.js';
import { attributesFor } from '../../shell/settings/attributes.js';
import { BOTS } from './late.js';
import { TETRIS_SCHEMES } from './controls.js';
import { dragPiece } from './drag.js';
import { praise, TETRIS_LABELS } from './labels.js';
import { pictureOf } from './layout.js';
import { celebrateLock, paintTetrisGame, TETRIS_COLORS } from './painter.js';
import { panels } from './panels.js';
import { tetrisStyles } from './styles.js';

type TetrisParts = Parts<TetrisSides, TetrisOptions>;

const LOCK_TUNE = [-17];
const CLEAR_TUNE = [0, 4, 7, 12, 16];

function lockEffects({ session, stage, chrome }: TetrisParts): Feature {
  return {
    hear(news): void {
      const { lastLock, cols } = session.engine.sides[0];
      if (news !== 'step' || !lastLock) return;
      celebrateLock(stage.effects, lastLock, cols);
      chrome.chime(lastLock.lines ? CLEAR_TUNE.slice(0, lastLock.lines + 1) : LOCK_TUNE);
    },
  };
}

/** Players restart many times for one good opening, so Restart skips the start card. */
function quickRestart({ dealer, commands }: TetrisParts): Feature {
  return {
    command({ name }): boolean | undefined {
      if (name !== 'restart') return;
      dealer.deal();
      return commands.send('begin');
    },
  };
}

function statsOf({ session: { match, options }, keeper: { best } }: TetrisParts): Stats {
  if (options.mode !== 'sprint') return { score: match.score, best: best?.score ?? '–' };
  return {
    time: formatTime(match.timeMs, match.status === 'over' ? 3 : 1),
    best: best ? formatTime(best.durationMs, 3) : '–',
  };
}

function outcomeOf({ session: { match, options, engine } }: TetrisParts): Partial<Outcome> {
  if (match.result?.won) return options.mode === 'ultra' ? { question: 'time-up-question' } : {};
  // A lost sprint has no time to be proud of.
  return options.mode === 'sprint' ? { figure: ['lines', engine.sides[0].lines] } : {};
}

function tetrisView(parts: TetrisParts): View {
  const { session, chrome } = parts;
  const praiseLock = ({ lastLock, rules } = session.engine.sides[0]): string[] =>
    lastLock ? praise(chrome.say, lastLock, rules.bonuses) : [];
  return actionView(parts, {
    picture: () => pictureOf(session.engine.sides[0]),
    paint: (brush) => paintTetrisGame(brush, session.engine.sides[0]),
    scheme: () => TETRIS_SCHEMES[session.options.rules],
    steer: (point, press) =>
      dragPiece(session.engine.sides[0], point, press, (action) => playAction(parts, action)),
    stats: () => statsOf(parts),
    showsClock: () => session.options.mode !== 'endless',
    outcome: () => outcomeOf(parts),
    // All finished sprints rank alike, so that their time decides.
    rank: ({ result } = session.match) =>
      session.options.mode !== 'sprint' ? undefined : result?.won ? 0 : null,
    cardPlace: () => (session.engine.sides[0].rules.hold ? '' : 'beside-panel'),
    features: [
      quickRestart(parts),
      countdown(parts, () => ['sprint', 'ultra'].includes(session.options.mode), [
        'left',
        'right',
        'soft-drop',
      ]),
      panels(parts),
      lockEffects(parts),
      callOuts(parts, praiseLock),
    ],
  });
}

// A starting piece is for the engine alone.
const { active, ...options } = tetrisRules.options;

export const TETRIS = defineGame({
  game: tetrisRules,
  bots: BOTS,
  attributes: attributesFor({ options, cellSizePx: 24, commands: Object.keys(TETRIS_SCHEMES.modern.keys) }),
  labels: TETRIS_LABELS,
  colors: TETRIS_COLORS,
  styles: [actionStyles, tetrisStyles],
  view: tetrisView,
});
