import type { MatchOf } from '../../../element/definition.js';
import type { Summary } from '../../../element/ui/summary.js';
import type { Localize } from '../../../element/ui/labels.js';
import type { Figures } from '../../../element/ui/widgets.js';
import type { TetrisEngine } from '../rules/engine.js';
import type { tetris } from '../rules/game.js';
import { attackPerMinute, piecesPerSecond } from './panels.js';

const SQUARES: Record<string, string> = {
  '.': '⬛',
  '#': '⬜',
  I: '🟦',
  J: '🟦',
  L: '🟧',
  O: '🟨',
  S: '🟩',
  T: '🟪',
  Z: '🟥',
};
const EMOJI_ROWS = 4;
const MAX_EMOJI_COLS = 12;

/** The bottom of the stack in coloured squares. On a board that the page set up, that could give its solution away. */
function emojiOf({ field, options }: TetrisEngine): string | undefined {
  if (options.board || options.cols > MAX_EMOJI_COLS || field.isEmpty) return;
  const rows = field.toRows().filter((row) => /[^.]/.test(row));
  return rows
    .slice(-EMOJI_ROWS)
    .map((row) => [...row].map((letter) => SQUARES[letter]).join(''))
    .join('\n');
}

/** What the end card says of a game of Tetris. With two people, each figure has a value for each. */
export function tetrisSummary(
  { liveState, options, timeMs, result }: MatchOf<typeof tetris>,
  localize: Localize,
): Summary {
  const { mode, rival, goal } = options;
  const [own] = liveState.sides;
  const people = liveState.sides.slice(0, rival === 'bot' ? 1 : 2);
  const each = (read: (side: TetrisEngine) => number, decimals = 0): string =>
    people.map((side) => localize.number(read(side), decimals)).join(' : ');
  const figures: Figures =
    mode === 'sprint' || mode === 'dig'
      ? {
          'pieces-per-second': each((side) => piecesPerSecond(side, timeMs), 2),
          'keys-per-piece': each(({ tally, pieces }) => pieces && tally.presses / pieces, 2),
          finesse: each(({ tally }) => tally.finesseFaults),
        }
      : {
          lines: each(({ lines }) => lines),
          ...(rival
            ? { 'attack-per-minute': each((side) => attackPerMinute(side, timeMs), 1) }
            : { level: own.level }),
          ...(own.rules.bonuses && { spins: each(({ tally }) => tally.spins) }),
        };
  return {
    heading: mode === 'ultra' && result?.won && !goal ? 'time-up' : undefined,
    headline: mode === 'sprint' && !goal ? ['lines', own.lines] : undefined,
    figures,
    emoji: emojiOf(own),
  };
}
