import type { GameError } from '../../engines/errors.js';
import { MOVE_MS } from '../../engines/traffic/autopilot.js';
import { draftOf, type Draft } from '../../engines/traffic/draft.js';
import type { TrafficEngine } from '../../engines/traffic/engine.js';
import type { TrafficOptions } from '../../engines/traffic/game.js';
import { findHardest } from '../../engines/traffic/harder.js';
import type { Move, Puzzle } from '../../engines/traffic/puzzle.js';
import { runInSlices } from '../../engines/traffic/slices.js';
import { solveAsync, type Solution } from '../../engines/traffic/solve.js';
import type { Say } from '../../shell/chrome/labels.js';
import type { Parts } from '../../shell/definition.js';
import { Timeline } from '../../shell/session/timeline.js';
import { Narrator } from './narrator.js';
import type { News } from './news.js';
import { Preview } from './preview.js';
import { Thinker } from './thinker.js';
import type { Workshop } from './workshop.js';

/** Nobody asked for par, so it gets a small share of what Solve may use. */
const PAR_MEMORY_MB = 16;
const VERDICT_MEMORY_MB = 64;
const GAVE_UP: Solution = { status: 'gave-up', explored: 0 };

interface Needs extends Pick<Parts<TrafficEngine, TrafficOptions>, 'settings' | 'session' | 'settle'> {
  workshop: Pick<Workshop, 'editor' | 'generating' | 'generated'>;
  presence: { seen: boolean; connected: boolean };
  news: News;
  say: Say;
  announce(text: string): void;
  refuse(error: GameError): void;
  changed(): void;
  /** A hint or a solution is about to be shown. */
  helping(hint?: Move): void;
  /** Par has come to be known. */
  surveyed(): void;
}

/** What the solver has to say of the puzzle on the board: par, verdicts, hints, and solutions on the slider. */
export class Analysis {
  readonly thinker: Thinker;
  preview: Preview | null = null;
  hintedMove: Move | null = null;

  #needs: Needs;
  #survey: { board: unknown; solution: Solution } | null = null;
  /** The search from a position, which all who ask about that position share. */
  #solving?: { from: Puzzle; done: Promise<Solution | undefined> };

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
    return this.preview
      ? draftOf(this.preview.puzzle)
      : (workshop.editor?.draft ?? draftOf(session.engine.puzzle));
  }

  /** What the search found for the puzzle as it was dealt, once it has. */
  get survey(): Solution | null {
    return this.#survey?.board === this.#needs.session.options.board ? this.#survey.solution : null;
  }

  get par(): number | null {
    const { survey } = this;
    return survey?.status === 'solved' && !this.#needs.workshop.generating ? survey.moves.length : null;
  }

  verdictOf(solution: Solution): string {
    const { say } = this.#needs;
    if (solution.status !== 'solved') return say(solution.status);
    const count = solution.moves.length;
    return say(count ? (solution.optimal ? 'solvable' : 'solvable-at-most') : 'at-exit', { count });
  }

  /** Says so if the lot has no red car. */
  needRedCar(): boolean {
    const { workshop, news, say } = this.#needs;
    if (workshop.editor?.draft.hasRed === false) news.tell(say('no-red-car'));
    return workshop.editor?.draft.hasRed !== false;
  }

  hear(event: string): void {
    const { thinker } = this;
    const { presence } = this.#needs;
    if (event === 'open') this.preview = null;
    if (event === 'open' || event === 'step') {
      this.hintedMove = null;
      this.closePreview();
      if (event === 'open' || thinker.job !== 'survey') thinker.cancel();
    } else if (event === 'sight' && !presence.seen && (thinker.job === 'survey' || !presence.connected))
      thinker.cancel();
    if (event === 'open' || event === 'sight' || event === 'settings') this.#surveySoon();
  }

  solve(): Promise<Solution> {
    return this.#solveFromHere((moves, verdict) => {
      this.showSolution(moves);
      this.#needs.news.tell(verdict);
    });
  }

  async hint(): Promise<Move | null> {
    const { news, say } = this.#needs;
    const solution = await this.#solveFromHere(([move]) => {
      this.closePreview();
      this.#help(move);
      news.tell(new Narrator(say, this.lot).move(move));
    });
    return (solution.status === 'solved' && solution.moves[0]) || null;
  }

  /** Anything but a list of legal moves throws a `GameError`. */
  showSolution(moves: readonly unknown[]): void {
    const { session, settings, news, say, announce } = this.#needs;
    if (session.source === 'replay' || !this.needRedCar()) return;
    if (session.source === 'autoplay') session.pause('script');
    const preview = new Preview(session.engine.puzzle, moves);
    const { length } = moves;
    if (!length) return;
    this.#help();
    const show = (position: number, sought: boolean): void => {
      if (position === preview.shown) return;
      preview.shown = position;
      news.clear();
      const move = position ? new Narrator(say, this.lot).move(preview.moves[position - 1]) : '';
      if (sought) announce(`${say('solution-step', { position, length })}. ${move}`);
    };
    const perMs = (): number => (settings.values.speed as number) / MOVE_MS;
    this.preview = preview;
    news.clear();
    session.preview(new Timeline({ length, unit: 'moves', perMs, show, close: () => this.closePreview() }));
  }

  /** Says whether there was one. */
  closePreview(): boolean {
    if (!this.preview) return false;
    this.preview = null;
    this.#needs.session.preview(null);
    this.#needs.news.clear();
    return true;
  }

  /** Moves to the position farthest from a solution that these vehicles can reach. */
  async makeHarder(): Promise<void> {
    const { workshop, news, say, refuse } = this.#needs;
    const [{ editor }, { par }] = [workshop, this];
    if (!editor || !this.needRedCar()) return;
    this.closePreview();
    const hardest = await this.thinker
      .run('harder', (options) => runInSlices(findHardest(editor.draft), options))
      .catch(refuse);
    if (hardest === null) news.tell(say('unsolvable'));
    else if (hardest?.moves === par) news.tell(say('hardest'));
    else if (hardest) editor.commit(draftOf(hardest.puzzle));
  }

  /** What was cancelled is not begun again. */
  cancel(): void {
    if (this.#needs.workshop.editor && !this.survey) this.#keepSurvey(GAVE_UP);
    this.thinker.cancel();
  }

  /** Par is looked for once all else has settled, and only where someone can see it. */
  #surveySoon(): void {
    queueMicrotask(async () => {
      const { workshop, presence, settings, session } = this.#needs;
      const wanted =
        presence.seen && settings.values.mode !== 'view' && !workshop.generating && this.lot.hasRed;
      if (!wanted || this.thinker.job || this.survey) return;
      const { opening } = session.engine;
      const maxMemoryMb = workshop.editor ? VERDICT_MEMORY_MB : PAR_MEMORY_MB;
      const search = async (options: object): Promise<void> => {
        const solution = await solveAsync(opening, { maxMemoryMb, ...options });
        if (opening === session.engine.opening && !this.survey) this.#keepSurvey(solution);
      };
      await this.thinker.run('survey', search);
    });
  }

  #keepSurvey(solution: Solution): void {
    this.#survey = { board: this.#needs.session.options.board, solution };
    this.#needs.surveyed();
    this.#needs.changed();
  }

  /** The answer counts only if the position is still the same, so it is shown here, with no wait in between. */
  async #solveFromHere(show: (moves: Move[], verdict: string) => void): Promise<Solution> {
    const { workshop, session, news, settle } = this.#needs;
    settle();
    if (workshop.generating) await workshop.generated;
    if (workshop.generating || !this.needRedCar()) return { ...GAVE_UP };
    const { puzzle: from, opening } = session.engine;
    if (this.#solving?.from !== from || this.thinker.job !== 'solve')
      this.#solving = { from, done: this.thinker.run('solve', (options) => solveAsync(from, options)) };
    const solution = await this.#solving.done;
    settle();
    if (!solution || from !== session.engine.puzzle) return { ...GAVE_UP };
    if (from === opening) this.#keepSurvey(solution);
    if (solution.status === 'solved' && solution.moves.length) show(solution.moves, this.verdictOf(solution));
    else news.tell(this.verdictOf(solution));
    return structuredClone(solution);
  }

  #help(hint?: Move): void {
    const { session, helping } = this.#needs;
    this.hintedMove = hint ?? null;
    helping(hint);
    if (session.source === 'player') session.act((match) => match.assist());
  }
}
