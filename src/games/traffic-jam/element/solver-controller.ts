import { GameError } from '../../../core/errors.js';
import { draftOf, type Draft } from '../editor/draft.js';
import { MOVE_MS, type TrafficEngine } from '../rules/engine.js';
import type { TrafficOptions } from '../rules/game.js';
import { PACK, PACK_PARS } from '../rules/pack.js';
import type { Move, Puzzle } from '../rules/puzzle.js';
import { followMoves, type Route } from '../rules/solution.js';
import type { Solution } from '../solver/solve.js';
import { spellPuzzle } from '../formats/format.js';
import type { Say } from '../../../element/ui/labels.js';
import type { Parts } from '../../../element/definition.js';
import { Timeline } from '../../../element/drivers/timeline.js';
import { SOLVER } from './late.js';
import { Narrator } from './describe-board.js';
import type { News } from './status-message.js';
import { Thinker } from './search-task.js';
import type { Workshop } from './puzzle-controller.js';

/** Nobody asked for par, so it gets a small share of what Solve may use. */
const PAR_MEMORY_MB = 16;
const VERDICT_MEMORY_MB = 64;
const GAVE_UP: Solution = { status: 'gave-up', explored: 0 };

/** What is known of a puzzle: the label that says it, and the moves of the best solution. */
interface Verdict {
  label: string;
  count?: number;
}

/** Shows a solution, which a better one may follow. */
type Show = (moves: readonly Move[], verdict: string) => void;

interface Needs extends Pick<Parts<TrafficEngine, TrafficOptions>, 'settings' | 'session' | 'settle'> {
  workshop: Pick<Workshop, 'editor' | 'board' | 'spoilt'>;
  presence: { seen: boolean; connected: boolean };
  page: Pick<Parts['page'], 'report'>;
  news: News;
  say: Say;
  announce(text: string): void;
  refuse(error: GameError): void;
  changed(): void;
  /** A hint or a solution is about to be shown. */
  helping(hint?: Move): void;
  /** More has come to be known of par. */
  surveyed(): void;
}

function verdictOf(solution: Solution): Verdict {
  if (solution.status !== 'solved') return { label: solution.status };
  const count = solution.moves.length;
  return { label: count ? (solution.optimal ? 'solvable' : 'solvable-at-most') : 'at-exit', count };
}

/** What the solver has to say of the puzzle on the board: par, verdicts, hints, and solutions on the slider. */
export class Analysis {
  readonly thinker: Thinker;
  /** The moves on the slider, and how many of them the lot on screen has made. It never touches the game. */
  preview: (Route & { shown: number; pasted?: boolean }) | null = null;
  hintedMove: Move | null = null;

  #needs: Needs;
  #survey?: Verdict & { board: unknown; ended: boolean };
  /** A script has read par, which is then looked for even where nobody sees it. */
  #parAsked = false;
  /** The search from the position on screen, which all who ask share. What it finds shows as the last of them asked. */
  #solving?: Promise<Solution | undefined>;
  #best?: Solution;
  #show?: Show;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.thinker = new Thinker(() => {
      needs.changed();
      this.#surveySoon();
    });
  }

  /** What is on show: a step of a solution, the puzzle being edited, or the game. */
  get lot(): Draft {
    const { workshop, session } = this.#needs;
    const { preview } = this;
    return preview
      ? draftOf(preview.positions[preview.shown])
      : (workshop.editor?.draft ?? draftOf(session.engine.puzzle));
  }

  /** What is known so far of the puzzle as it was dealt, and whether the search has `ended`. */
  get survey(): (Verdict & { ended: boolean }) | undefined {
    const { board } = this.#needs.workshop;
    const count = PACK_PARS[PACK.indexOf(board as string)];
    if (count) return { label: 'solvable', count, ended: true };
    return this.#survey?.board === board ? this.#survey : undefined;
  }

  /** The fewest moves, once they are proven. */
  get par(): number | null {
    const { survey } = this;
    return survey?.label === 'solvable-at-most' ? null : (survey?.count ?? null);
  }

  askForPar(): number | null {
    this.#parAsked = true;
    this.#surveySoon();
    return this.par;
  }

  spell({ label, count = 0 }: Verdict): string {
    return this.#needs.say(label, { count });
  }

  /** Says so if the lot has no red car. */
  needRedCar(): boolean {
    const { workshop, news, say } = this.#needs;
    if (workshop.editor?.draft.hasRed === false) news.tell(say('no-red-car'));
    return !!workshop.board;
  }

  hear(event: string): void {
    const { thinker } = this;
    const { presence } = this.#needs;
    if (event === 'open') this.preview = null;
    if (event === 'open' || event === 'step') {
      this.hintedMove = null;
      this.closePreview();
      if (event === 'open' || thinker.job !== 'survey') thinker.cancel();
    } else if (event === 'sight' && !presence.seen && (thinker.job === 'survey' || !presence.connected)) {
      this.#parAsked &&= presence.connected;
      thinker.cancel();
    }
    if (event === 'open' || event === 'sight' || event === 'settings') this.#surveySoon();
  }

  solve(): Promise<Solution> {
    let offered: readonly Move[] | undefined;
    return this.#solveFromHere((moves, verdict) => {
      // The proof of a solution does not rewind whoever is already stepping through it.
      if (moves !== offered) this.showSolution((offered = moves));
      this.#needs.news.tell(verdict);
    });
  }

  async hint(): Promise<Move | null> {
    const { news, say } = this.#needs;
    const solution = await this.#solveFromHere(([move]) => {
      this.closePreview();
      this.#help(move);
      news.tell(new Narrator(say, this.lot).move(move), true);
    });
    return (solution.status === 'solved' && solution.moves[0]) || null;
  }

  /** The slider runs up to the first illegal move. Anything but a list of moves throws a `GameError`. */
  showSolution(moves: readonly unknown[], play = false): void {
    const { session, news, say, page } = this.#needs;
    if (session.source === 'replay' || !this.needRedCar()) return;
    if (session.source === 'autoplay') session.pause('script');
    const route = followMoves(session.engine.puzzle, moves);
    const { stop } = route;
    if (route.moves.length) this.#putOnSlider(route, play);
    if (!stop) return;
    if (!route.moves.length) this.closePreview();
    const objection = new Narrator(say, this.lot).stop(route);
    news.tell(objection, true);
    page.report(new GameError('illegal-move', objection));
  }

  /** Says whether there was one. */
  closePreview(): boolean {
    if (!this.preview) return false;
    this.preview = null;
    this.#needs.session.preview(null);
    this.#needs.news.clear();
    return true;
  }

  /** What was cancelled is not begun again. */
  cancel(): void {
    if (this.#needs.workshop.editor) this.#keepSurvey(this.survey ?? verdictOf(GAVE_UP), true);
    this.thinker.cancel();
  }

  #putOnSlider(route: Route, play: boolean): void {
    const { session, settings, news, say, announce } = this.#needs;
    const preview = { ...route, shown: 0 };
    const { length } = route.moves;
    const show = (position: number, sought: boolean): void => {
      if (position === preview.shown) return;
      preview.shown = position;
      news.clear();
      const narrator = new Narrator(say, this.lot);
      const move = position ? narrator.move(route.moves[position - 1]) : '';
      if (sought) announce(say('step-move', { step: say('solution-step', { position, length }), move }));
      if (route.stop && position === length) news.tell(narrator.stop(route), true);
    };
    const perMs = (): number => (settings.values.speed as number) / MOVE_MS;
    this.#help();
    this.preview = preview;
    news.clear();
    session.preview(new Timeline({ length, unit: 'moves', perMs, show, close: () => this.closePreview() }));
    if (play) session.slide((timeline) => timeline.play());
  }

  /** @param found - Is handed each solution that is shorter than the last, and then the outcome. */
  #search(
    job: 'survey' | 'solve',
    puzzle: Puzzle,
    found: (solution: Solution, ended: boolean) => void,
    maxMemoryMb?: number,
  ): Promise<Solution | undefined> {
    const { settle, refuse, page } = this.#needs;
    let best: readonly Move[] | undefined;
    return this.thinker.run(job, async ({ signal, onProgress }) => {
      // Nobody asked for par, so only the page hears that it cannot be had.
      const failed = (error: GameError): undefined => void (job === 'solve' ? refuse : page.report)(error);
      const solver = SOLVER.now ?? (await SOLVER.load().catch(failed));
      const solving = solver?.solveAsync(puzzle, {
        maxMemoryMb,
        signal,
        onProgress(progress) {
          const { moves, explored } = progress;
          onProgress?.(progress);
          if (moves !== best)
            found({ status: 'solved', moves: (best = moves) as Move[], optimal: false, explored }, false);
        },
      });
      const solution = (await solving) ?? GAVE_UP;
      // A setting that has yet to be applied may replace the puzzle, which cancels the search.
      settle();
      if (!signal?.aborted) found(solution, true);
      return solution;
    });
  }

  /** Par is looked for once all else has settled, and only where someone can see it. */
  #surveySoon(): void {
    const { workshop, presence, settings, session } = this.#needs;
    queueMicrotask(() => {
      const wanted = this.#parAsked || (presence.seen && settings.values.mode !== 'view');
      if (!wanted || !workshop.board || this.thinker.job || this.survey?.ended) return;
      const keep = (solution: Solution, ended: boolean): void => this.#keepSurvey(verdictOf(solution), ended);
      const memoryMb = workshop.editor ? VERDICT_MEMORY_MB : PAR_MEMORY_MB;
      void this.#search('survey', session.engine.opening, keep, memoryMb);
    });
  }

  /** What is known never gets worse. */
  #keepSurvey(verdict: Verdict, ended: boolean): void {
    const { workshop, surveyed, changed } = this.#needs;
    const known = this.survey;
    const worse = known?.count && verdict.label !== 'solvable' && (verdict.count ?? Infinity) >= known.count;
    this.#survey = { ...(worse ? known : verdict), board: workshop.board, ended: ended || !!known?.ended };
    surveyed();
    changed();
  }

  /** A move or another puzzle cancels the search, so whatever it finds is about the position on screen. */
  async #solveFromHere(show: Show): Promise<Solution> {
    const { session, news } = this.#needs;
    if (!this.needRedCar()) return { ...GAVE_UP };
    const { puzzle, opening } = session.engine;
    const found = (solution: Solution, ended: boolean): void => {
      const verdict = verdictOf(solution);
      this.#best = solution;
      if (puzzle === opening) this.#keepSurvey(verdict, ended);
      if (solution.status === 'solved' && verdict.count) this.#show?.(solution.moves, this.spell(verdict));
      else news.tell(this.spell(verdict));
    };
    this.#show = show;
    if (this.thinker.job !== 'solve') {
      news.clear();
      this.#best = undefined;
      this.#solving = this.#search('solve', puzzle, found);
    } else if (this.#best) found(this.#best, false);
    return structuredClone((await this.#solving) ?? GAVE_UP);
  }

  #help(hint?: Move): void {
    const { session, workshop, helping } = this.#needs;
    this.hintedMove = hint ?? null;
    helping(hint);
    if (workshop.editor) workshop.spoilt.add(spellPuzzle(session.engine.puzzle));
    if (session.source === 'player') session.act((match) => match.assist());
  }
}
