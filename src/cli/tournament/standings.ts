// Who plays whom, and what the games add up to.
import type { Entrant, Outcome, Pairing } from './types.js';

/** Of the normal distribution, for an interval of 95%. */
const Z = 1.96;

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
  /** The share of the points, from 0 to 1. A draw is half a win. */
  score: number;
  /** Wilson's 95% interval for `score`. */
  interval: [low: number, high: number];
}

export type PlayedGame = Pairing & Pick<Outcome, 'winner'>;

export function pairsOf(entrants: Entrant[]): [Entrant, Entrant][] {
  return entrants.flatMap((first, i) =>
    entrants.slice(i + 1).map((second): [Entrant, Entrant] => [first, second]),
  );
}

/** Every pair plays each seed from both sides. Seed follows seed, so a tournament that is cut short stays even. */
export function schedule(entrants: Entrant[], seed: string, gamesAPair: number): Pairing[] {
  const pairings: Pairing[] = [];
  for (let round = 1; round <= gamesAPair / 2; round++) {
    for (const [first, second] of pairsOf(entrants)) {
      for (const sides of [
        [first, second],
        [second, first],
      ] as [Entrant, Entrant][]) {
        pairings.push({ number: pairings.length + 1, seed: `${seed}/${round}`, entrants: sides });
      }
    }
  }
  return pairings;
}

export function wilsonInterval(share: number, games: number): Tally['interval'] {
  const weight = (Z * Z) / games;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = (Z * Math.sqrt((share * (1 - share) + weight / 4) / games)) / (1 + weight);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

/** How a bot did in those of the games that it played. */
export function tally(entrant: Entrant, games: PlayedGame[]): Tally {
  const own = games.filter(({ entrants }) => entrants.includes(entrant));
  const wins = own.filter(({ entrants, winner }) => winner && entrants[winner - 1] === entrant).length;
  const draws = own.filter(({ winner }) => !winner).length;
  // A tournament that was stopped may not have come to it.
  if (!own.length) return { wins, draws, losses: 0, score: 0, interval: [0, 1] };
  const score = (wins + draws / 2) / own.length;
  return {
    wins,
    draws,
    losses: own.length - wins - draws,
    score,
    interval: wilsonInterval(score, own.length),
  };
}
