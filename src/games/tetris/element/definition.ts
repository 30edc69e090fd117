import { keywordOption } from '../../../core/options.js';
import type { TetrisEngine, TetrisSides } from '../rules/engine.js';
import { tetrisRules, type TetrisOptions } from '../rules/game.js';
import { defineGame, type Feature, type Parts, type View } from '../../../element/definition.js';
import { actionStyles } from '../../../element/ui/action-styles.js';
import { actionView } from '../../../element/ui/action.js';
import { callOuts } from '../../../element/ui/call-outs.js';
import { countdown } from '../../../element/controllers/countdown.js';
import type { Outcome } from '../../../element/ui/end-card.js';
import { playAction } from '../../../element/input/game-commands.js';
import { followRival, rivalOf, shortfall, standings } from '../../../element/input/two-players.js';
import { Late } from '../../../element/late.js';
import { attributesFor } from '../../../element/settings/attributes.js';
import { Boards, rulesWithFumen } from './boards.js';
import { schemeFor } from './controls.js';
import { dragPiece } from './drag.js';
import { lockEffects } from './effects.js';
import { praise, TETRIS_LABELS } from './labels.js';
import { BOTS } from './late.js';
import { layOut } from './layout.js';
import { paintSeat, TETRIS_COLORS } from './painter.js';
import { panels, piecesPerSecond } from './panels.js';
import { tetrisStyles } from './styles.js';

type TetrisParts = Parts<TetrisSides, TetrisOptions>;

const REPEATING = ['left', 'right', 'soft-drop'];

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

/** How far a side has come, in what its game is played for. */
function progressOf(side?: TetrisEngine): number {
  return side?.goal?.reached ?? side?.score ?? 0;
}

function outcomeOf(parts: TetrisParts): Partial<Outcome> {
  const { match, options, engine } = parts.session;
  const { say } = parts.chrome;
  const [{ rules, lines }] = engine.sides;
  const people = engine.sides.slice(0, options.rival === 'human' ? 2 : 1);
  const each = (read: (side: TetrisEngine) => number, decimals = 0): string =>
    people.map((side) => say.number(read(side), decimals)).join(' : ');
  return {
    ...shortfall(parts),
    ...(options.mode === 'sprint' && { figure: ['lines', lines] }),
    ...(options.mode === 'ultra' && match.result?.won && !options.goal && { question: 'time-up-question' }),
    figures: {
      'pieces-per-second': each((side) => piecesPerSecond(side, match.timeMs), 2),
      'keys-per-piece': each(({ tally, pieces }) => pieces && tally.presses / pieces, 2),
      finesse: each(({ tally }) => tally.finesseFaults),
      ...(rules.bonuses && { spins: each(({ tally }) => tally.spins) }),
    },
  };
}

function tetrisView(parts: TetrisParts): View {
  const { session, settings, chrome } = parts;
  const boards = new Boards(parts);
  const own = (): TetrisEngine => session.engine.sides[0];
  const praiseLock = ({ lastLock, rules } = own()): string[] =>
    lastLock ? praise(chrome.say, lastLock, rules.bonuses) : [];
  const view = actionView(parts, {
    game: rulesWithFumen,
    trial: new Late(async () =>
      (await import('../../../element/ui/menu/trial.js')).trial(parts, rulesWithFumen),
    ),
    deck: boards,
    diagram: () => boards.viewing,
    picture: () => boards.diagram?.picture ?? layOut(parts),
    paint: (brush) =>
      boards.viewing
        ? boards.diagram?.paint(brush)
        : layOut(parts).seats.forEach((seat) => paintSeat(brush, seat, !settings.values.hideGhost)),
    scheme: () => schemeFor(session.options),
    steer: (point, press) => dragPiece(own(), point, press, (action) => playAction(parts, action)),
    stats: () => standings(parts, [own(), rivalOf(session)].map(progressOf)),
    showsClock: () => !!session.engine.goal || session.options.mode !== 'endless',
    outcome: () => outcomeOf(parts),
    help: () => [
      'help',
      ...(session.options.mode === 'dig' ? ['help-dig'] : session.options.rival ? ['help-rival'] : []),
    ],
    keySet: () => session.options.rules,
    features: [
      boards,
      quickRestart(parts),
      countdown(
        parts,
        () => !!session.options.rival || /sprint|ultra|dig/.test(session.options.mode),
        REPEATING,
      ),
      followRival(parts),
      panels(parts),
      lockEffects(parts),
      callOuts(parts, praiseLock),
    ],
  });
  return { ...view, describe: () => boards.diagram?.describe(chrome.say) ?? view.describe() };
}

// A starting piece is for the engine alone.
const { active, ...options } = tetrisRules.options;

export const TETRIS = defineGame({
  game: rulesWithFumen,
  bots: BOTS,
  attributes: attributesFor({
    options: { ...options, mode: keywordOption('endless', [...options.mode.keywords!, 'view']) },
    cellSizePx: 24,
    commands: Object.keys(schemeFor({ rules: 'modern', rival: 'human', noHold: false }).keys),
  }),
  labels: TETRIS_LABELS,
  colors: TETRIS_COLORS,
  styles: [actionStyles, tetrisStyles],
  view: tetrisView,
});
