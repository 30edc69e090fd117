// The results of a tournament, as tables and as data.
import { counted } from '../output.js';
import { formatTable, printable, type Row } from '../table.js';
import { pairsOf, tally, type PlayedGame, type Tally } from './standings.js';
import type { Entrant, Outcome } from './types.js';

export type SavedGame = PlayedGame & Omit<Outcome, 'recording'> & { file: string | null };

interface GameReport extends Pick<
  SavedGame,
  'number' | 'seed' | 'reason' | 'faults' | 'scores' | 'durationMs' | 'file'
> {
  bots: string[];
  /** A bot's name, or null for a draw. */
  winner: string | null;
}

export interface Report {
  /** The best first. */
  standings: ({ bot: string } & Tally)[];
  pairs: ({ bot: string; against: string } & Tally)[];
  games: GameReport[];
}

export function makeReport(entrants: Entrant[], games: SavedGame[]): Report {
  return {
    standings: entrants
      .map((bot) => ({ bot: bot.name, ...tally(bot, games) }))
      .sort((a, b) => b.score - a.score),
    pairs: pairsOf(entrants).map(([bot, other]) => {
      const between = games.filter((game) => game.entrants.includes(other));
      return { bot: bot.name, against: other.name, ...tally(bot, between) };
    }),
    games: games.map(({ number, seed, entrants: sides, winner, ...rest }) => {
      const bots = sides.map(({ name }) => name);
      return { number, seed, bots, winner: winner && bots[winner - 1], ...rest };
    }),
  };
}

const TALLY_HEADINGS = ['Wins', 'Draws', 'Losses', 'Score %', '95% interval'];

function tallyCells({ wins, draws, losses, score, interval }: Tally): Row {
  const [percent, low, high] = [score, ...interval].map((share) => Math.round(100 * share));
  return [wins, draws, losses, percent, `${low} to ${high}`];
}

/** One line for each different fault of each bot. */
function describeFaults(games: GameReport[]): string[] {
  const numbersByFault = new Map<string, number[]>();
  for (const { number, bots, faults } of games) {
    faults.forEach((fault, side) => {
      if (!fault) return;
      const text = printable(`${bots[side]} ${fault}`);
      if (!numbersByFault.has(text)) numbersByFault.set(text, []);
      numbersByFault.get(text)!.push(number);
    });
  }
  return [...numbersByFault].map(([text, [first, ...others]]) => {
    const more = others.length ? ` and ${counted(others.length, 'other')}` : '';
    return `  Game ${first}${more}: ${text}`;
  });
}

export function formatReport({ standings, pairs, games }: Report): string {
  const parts = [
    formatTable([['Bot', ...TALLY_HEADINGS], ...standings.map((row) => [row.bot, ...tallyCells(row)])]),
  ];
  if (pairs.length > 1) {
    const rows = pairs.map((row) => [row.bot, row.against, ...tallyCells(row)]);
    parts.push(formatTable([['Bot', 'Against', ...TALLY_HEADINGS], ...rows]));
  }
  const faults = describeFaults(games);
  if (faults.length) parts.push(['Forfeits:', ...faults].join('\n'));
  return parts.join('\n\n');
}
