import { html } from 'lit';
import type { Game, Result } from '../../core/game.js';
import type { Values } from '../../core/options.js';
import type { Content } from './widgets.js';
import type { Feature, Parts } from '../definition.js';
import type { Best } from '../storage/store.js';
import { restoreMatch } from '../controllers/create-match.js';
import { newBestBadge, note, replayButton } from './end-widgets.js';

type Figures = Record<string, string | number>;

/** What the card says of a finished game. */
export interface Outcome {
  /** The label that heads the card, if it is not the usual one for a win or a loss. */
  question?: string;
  /** The label and the value of the figure that counts, unless a goal was reached: then it is the time. */
  figure: [string, string | number];
  /** A few more, by label. */
  figures?: Figures;
}

/** How a game stood when it ended. Watching its replay must not lose that. */
interface Standing {
  newBest: boolean;
  bestBefore: Best | null;
  /** The end of the run that was raced, unless that missed its goal. */
  raced?: Best;
}

export function endCard(parts: Parts, outcome: () => Outcome): Feature {
  const { view, settings, session, keeper, commands, chrome } = parts;
  const { say, widgets } = chrome;
  const standings = new WeakMap<object, Standing>();
  /** Rounds won by each side, since the opponent last changed. */
  let tally = { opponent: '', wins: [0, 0] };

  const winner = ({ won, reason }: Result): number =>
    won ? 0 : reason === 'draw' || reason === 'time' ? -1 : 1;

  /** A goal is played for its time, and so is a game that ranks in its own way, as a sprint does. */
  const isTimed = (): boolean => !!session.engine.goal || view.rank?.() !== undefined;

  function countRound(result: Result): void {
    const opponent = `${session.options.rival} ${session.options.skill}`;
    if (opponent !== tally.opponent) tally = { opponent, wins: [0, 0] };
    if (winner(result) >= 0) tally.wins[winner(result)]++;
  }

  function endOfRace(): Best | undefined {
    const run = session.race && view.game && restoreMatch(view.game as Game<Values>, session.race.recording);
    return run && (run.result?.won || !isTimed()) ? { score: run.score, durationMs: run.timeMs } : undefined;
  }

  function title(result: Result, question?: string): string {
    const { rival } = session.options;
    const side = winner(result);
    if (rival && side < 0) return say('nobody-wins');
    if (rival === 'human') return say('player-wins', { count: side + 1 });
    if (rival) return say(side ? 'rival-wins' : 'won-title');
    const timeUp = result.reason === 'time' && !session.engine.goal;
    const name = question ?? `${timeUp ? 'time-up' : result.won ? 'won' : 'lost'}-question`;
    return say(settings.allows('restart') ? name : name.replace('question', 'title'));
  }

  /** The result, and how it compares with the best and with the run that was raced. */
  function verdict(result: Result, { figure, figures }: Outcome): Content {
    const { score, options } = session.match;
    const { newBest, bestBefore, raced } = standings.get(session.match) ?? {};
    const timed = isTimed();
    const ranked = !options.rival && (result.won || !timed);
    const valueOf = (run: Best): number => (timed ? run.durationMs : run.score);
    const spell = (value: number): string => (timed ? say.time(value, 3) : say.number(value));
    const own = valueOf({ score, durationMs: result.durationMs });
    const margin = (other: Best, by = own - valueOf(other)): string =>
      `\u200e${by < 0 ? '−' : by ? '+' : '±'}${spell(Math.abs(by))}`;

    const [name, value] = timed && ranked ? ['time', spell(own)] : figure;
    const [first, second] = options.rival === 'human' ? ['player-1', 'player-2'] : ['you', 'rival'];
    const rounds = `${say.number(tally.wins[0])} : ${say.number(tally.wins[1])}`;
    const [caption, headline] = options.rival
      ? [`${say(first)} : ${say(second)}`, rounds]
      : [say(name), typeof value === 'number' ? say.number(value) : value];
    return html`<div>${note(caption)}<p class="figure" .textContent=${headline}></p></div>
      ${ranked && newBest && (score || timed) ? newBestBadge(parts) : null}
      ${ranked && bestBefore && valueOf(bestBefore) ? note(say('against-best', { best: spell(valueOf(bestBefore)), margin: margin(bestBefore) })) : null}
      ${ranked && raced ? widgets.stats({ rival: spell(valueOf(raced)), you: margin(raced) }) : null}
      ${figures && widgets.stats(figures)}`;
  }

  return {
    hear(news): void {
      if (news !== 'over' || session.source !== 'player') return;
      const { match } = session;
      standings.set(match, { newBest: keeper.newBest, bestBefore: keeper.bestBefore, raced: endOfRace() });
      if (!match.options.rival) return;
      countRound(match.result as Result);
      chrome.announce(title(match.result as Result));
    },
    card(): Content {
      const { result, options } = session.match;
      if (!result || session.source !== 'player') return null;
      const told = outcome();
      const look = { primary: true, text: say(options.rival ? 'rematch' : 'ok') };
      const ok = settings.allows('restart')
        ? widgets.button('ok', () => commands.send('confirm'), look)
        : null;
      const body = html`${verdict(result, told)}<slot name="game-over"></slot>`;
      return widgets.dialog(title(result, told.question), body, [ok, replayButton(parts)], 'late');
    },
  };
}
