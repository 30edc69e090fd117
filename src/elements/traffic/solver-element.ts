import { GameError, quote } from '../../engines/errors.js';
import { MOVE_MS } from '../../engines/traffic/autopilot.js';
import { draftOf, type Draft } from '../../engines/traffic/draft.js';
import { readMove } from '../../engines/traffic/engine.js';
import { generateAsync } from '../../engines/traffic/generate.js';
import { findHardest } from '../../engines/traffic/harder.js';
import { applyMove, type Move, type Puzzle } from '../../engines/traffic/puzzle.js';
import { runInSlices } from '../../engines/traffic/slices.js';
import { solveAsync, type Solution } from '../../engines/traffic/solve.js';
import { attempt } from '../../shell/dealer.js';
import { fingerprint } from '../../shell/memory.js';
import type { SessionEvent } from '../../shell/session.js';
import { Timeline } from '../../shell/timeline.js';
import { Narrator } from './narrator.js';
import { PuzzleElement } from './puzzle-element.js';
import { Thinker } from './thinker.js';

/** Nobody asked for par, so it gets a small share of what Solve may use. */
const PAR_MEMORY_MB = 16;
const VERDICT_MEMORY_MB = 64;
const GAVE_UP: Solution = { status: 'gave-up', explored: 0 };

/** Three for par, two for half as many moves again, and one for any other finish or for one with help. */
function starsFor(moves: number, par: number | null, assisted: boolean): number {
  if (assisted || par === null) return 1;
  return moves <= par ? 3 : moves <= Math.ceil(1.5 * par) ? 2 : 1;
}

/** The part of `<traffic-jam>` that searches: for par, verdicts, hints, solutions and new puzzles. */
export abstract class SolverElement extends PuzzleElement {
  /** @internal */
  protected readonly thinker = new Thinker(() => this.requestUpdate());
  /** @internal */
  protected hintedMove: Move | null = null;

  /** The solution on the slider, with every position on its way. */
  #preview: { moves: Move[]; positions: Puzzle[]; shown: number } | null = null;
  #survey: { board: unknown; solution: Solution } | null = null;

  /** Finds the fewest moves from the current position, and offers them on the slider. Cancelled, it gives `gave-up`. */
  async solve(): Promise<Solution> {
    const solution = await this.#solveFromHere();
    if (solution.status === 'solved') {
      this.showSolution(solution.moves);
      this.tell(this.verdictOf(solution));
    }
    return solution;
  }

  /** Shows the next best move from the current position, which makes the game `assisted`. Null if there is none. */
  async hint(): Promise<Move | null> {
    const solution = await this.#solveFromHere();
    const [move = null] = solution.status === 'solved' ? solution.moves : [];
    if (!move) return null;
    this.#closePreview();
    this.act((match) => match.assist());
    this.hintedMove = { ...move };
    this.tell(new Narrator(this.say, this.lot).move(move));
    this.redraw();
    return move;
  }

  /** Puts moves from the current position on the slider, which makes the game `assisted`. They may be spelt like `B+2`. */
  showSolution(moves: readonly (Move | string)[]): void {
    this.applyPending();
    if (this.session.source === 'replay' || !this.needRedCar()) return;
    const preview = attempt(
      () => this.#playThrough(moves),
      (error) => this.report(error),
    );
    if (!preview?.moves.length) return;
    if (this.session.source === 'autoplay') this.pauseFor('script');
    this.act((match) => match.assist());
    this.hintedMove = null;
    this.#preview = preview;
    this.session.catchUp();
    this.session.timeline = new Timeline({
      length: moves.length,
      stride: 1,
      perMs: () => this.speed / MOVE_MS,
      show: (position): void => {
        if (position === preview.shown) return;
        preview.shown = position;
        this.message = '';
        this.redraw();
        this.requestUpdate();
      },
    });
    this.redraw();
    this.requestUpdate();
  }

  /** What is on show: a step of a solution, the puzzle being edited, or the game. @internal */
  get lot(): Draft {
    const preview = this.#preview;
    if (preview) return draftOf(preview.positions[preview.shown]);
    return this.editor?.draft ?? draftOf(this.engine.puzzle);
  }

  /** What the search found for the puzzle as it was dealt, once it has. @internal */
  protected get surveyed(): Solution | null {
    const survey = this.#survey;
    return survey?.board === this.session.match.options.board ? survey.solution : null;
  }

  /** @internal */
  protected get par(): number | null {
    const solution = this.surveyed;
    return solution?.status === 'solved' ? solution.moves.length : null;
  }

  /** @internal */
  protected get stars(): number {
    const { score, result } = this.session.match;
    return starsFor(score, this.par, !!result?.assisted);
  }

  /** @internal */
  protected get previewing(): boolean {
    return this.#preview !== null;
  }

  /** @internal */
  protected verdictOf(solution: Solution): string {
    if (solution.status !== 'solved') return this.say(solution.status);
    return this.say(solution.optimal ? 'solvable' : 'solvable-at-most', { count: solution.moves.length });
  }

  /** Plays on from the position that the slider shows. Says whether a vehicle may be moved. @internal */
  takeHold(): boolean {
    const preview = this.#preview;
    this.#closePreview();
    if (preview?.shown) {
      this.setEditing(false);
      this.act((match) => match.assist());
      for (const move of preview.moves.slice(0, preview.shown)) this.input(move);
    }
    return this.status === 'ready' || this.status === 'playing';
  }

  /** Moves to the position farthest from a solution that these vehicles can reach. @internal */
  protected async makeHarder(): Promise<void> {
    const { editor, par } = this;
    if (!editor || !this.needRedCar()) return;
    const hardest = await this.thinker
      .run('harder', (options) => runInSlices(findHardest(editor.draft), options))
      .catch((error: GameError) => this.refuse(error));
    if (hardest === null) this.tell(this.say('unsolvable'));
    else if (hardest?.moves === par) this.tell(this.say('hardest'));
    else if (hardest) editor.commit(draftOf(hardest.puzzle));
  }

  /** The Cancel button. What was cancelled is not begun again. @internal */
  protected cancelSearch(): void {
    const { thinker, levels } = this;
    const { wanted } = levels;
    if (thinker.job === 'survey')
      this.#survey = { board: this.session.match.options.board, solution: GAVE_UP };
    thinker.cancel();
    if (!this.generating || !wanted) return;
    levels.supply(wanted);
    this.deal(this.session.source);
  }

  /** @internal */
  protected override closeTimeline(): void {
    if (this.#preview) this.#closePreview();
    else super.closeTimeline();
  }

  /** @internal */
  protected override jumped(): void {
    this.#preview = this.hintedMove = null;
    // Seeking in a replay keeps the puzzle, and so the search for its par.
    if (this.session.source !== 'replay' || !this.session.timeline) this.thinker.cancel();
    super.jumped();
  }

  /** @internal */
  protected override hear(event: SessionEvent, extra?: object): void {
    if (event === 'step') {
      this.hintedMove = null;
      this.#closePreview();
      if (this.thinker.job !== 'survey') this.thinker.cancel();
    } else if (event === 'over') this.#awardStars();
    super.hear(event, extra);
  }

  /** @internal */
  protected override sightChanged(): void {
    const { job } = this.thinker;
    if (!this.presence.seen && (job === 'survey' || !this.isConnected)) this.thinker.cancel();
    this.requestUpdate();
    super.sightChanged();
  }

  /** Starts whatever search the state on screen is waiting for. @internal */
  protected override updated(): void {
    if (this.thinker.job || !this.isConnected) return;
    if (this.generating) void this.#generate();
    else if (this.presence.seen && !this.diagram && !this.surveyed && this.lot.hasRed) void this.#runSurvey();
  }

  async #generate(): Promise<void> {
    const { wanted } = this.levels;
    if (!wanted) return;
    try {
      const puzzle = await this.thinker.run('generate', (options) =>
        generateAsync({ ...wanted, ...options }),
      );
      if (!puzzle) return;
      this.levels.supply(wanted, puzzle);
      this.deal(this.session.source);
    } catch (error) {
      this.cancelSearch();
      this.refuse(error as GameError);
    }
  }

  async #runSurvey(): Promise<void> {
    const { board } = this.session.match.options;
    const maxMemoryMb = this.editor ? VERDICT_MEMORY_MB : PAR_MEMORY_MB;
    const solution = await this.thinker.run('survey', (options) =>
      solveAsync(this.engine.opening, { maxMemoryMb, ...options }),
    );
    if (!solution) return;
    this.#survey = { board, solution };
    this.#awardStars();
    this.requestUpdate();
  }

  async #solveFromHere(): Promise<Solution> {
    this.applyPending();
    if (!this.needRedCar() || this.generating) return { ...GAVE_UP };
    const solution = await this.thinker.run('solve', (options) => solveAsync(this.engine.puzzle, options));
    if (solution && solution.status !== 'solved') this.tell(this.verdictOf(solution));
    return solution ?? { ...GAVE_UP };
  }

  #playThrough(given: readonly unknown[]): { moves: Move[]; positions: Puzzle[]; shown: number } {
    const notMoves = (what: unknown): GameError =>
      new GameError('bad-action', `A solution is a list of moves, not ${quote(what)}`);
    if (!Array.isArray(given)) throw notMoves(given);
    const positions = [this.engine.puzzle];
    const moves = given.map((spelt, i) => {
      const move = readMove(spelt);
      if (!move) throw notMoves(spelt);
      positions.push(applyMove(positions[i], move));
      return move;
    });
    return { moves, positions, shown: 0 };
  }

  #closePreview(): void {
    if (!this.#preview) return;
    this.#preview = this.session.timeline = null;
    this.message = '';
    this.redraw();
    this.requestUpdate();
  }

  /** Par may come to be known only after the puzzle is solved, so this runs at both moments. */
  #awardStars(): void {
    const { match, source } = this.session;
    if (source !== 'player' || match.status !== 'over') return;
    const puzzle = fingerprint(match.options.board as string);
    this.memory.change(({ solved }) => (solved[puzzle] = Math.max(this.stars, solved[puzzle] ?? 0)));
  }
}
