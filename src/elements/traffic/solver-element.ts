import type { GameError } from '../../engines/errors.js';
import { MOVE_MS } from '../../engines/traffic/autopilot.js';
import { draftOf, type Draft } from '../../engines/traffic/draft.js';
import { generateAsync } from '../../engines/traffic/generate.js';
import { findHardest } from '../../engines/traffic/harder.js';
import type { Move, Puzzle } from '../../engines/traffic/puzzle.js';
import { runInSlices } from '../../engines/traffic/slices.js';
import { solveAsync, type Solution } from '../../engines/traffic/solve.js';
import { spellPuzzle } from '../../engines/traffic/text/index.js';
import { attempt } from '../../shell/dealer.js';
import { fingerprint } from '../../shell/memory.js';
import type { SessionEvent } from '../../shell/session.js';
import { Timeline } from '../../shell/timeline.js';
import type { Hand } from './hand.js';
import { Narrator } from './narrator.js';
import { Preview } from './preview.js';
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
  abstract readonly hand: Hand;
  /** @internal */
  readonly thinker = new Thinker(() => this.requestUpdate());
  /** @internal */
  preview: Preview | null = null;
  /** @internal */
  protected hintedMove: Move | null = null;

  #survey: { board: unknown; solution: Solution } | null = null;
  /** The search from a position, which all who ask about that position share. */
  #solving?: { from: Puzzle; done: Promise<Solution | undefined> };
  #generation?: Promise<void>;

  /** Finds the fewest moves from the current position, and offers them on the slider. Cancelled, it gives `gave-up`. */
  solve(): Promise<Solution> {
    return this.#solveFromHere((moves, verdict) => {
      this.showSolution(moves);
      this.tell(verdict);
    });
  }

  /** Shows the next best move from the current position, which makes the game `assisted`. Null if there is none. */
  async hint(): Promise<Move | null> {
    const solution = await this.#solveFromHere(([move]) => {
      const { hand } = this;
      this.closePreview();
      this.#assist();
      this.hintedMove = move;
      // Whoever plays by keys finds the cursor on the vehicle.
      hand.cursor &&= this.lot.vehicles.find(({ id }) => id === move.id) ?? null;
      this.tell(new Narrator(this.say, this.lot).move(move));
    });
    return (solution.status === 'solved' && solution.moves[0]) || null;
  }

  /** Puts moves from the current position on the slider, which makes the game `assisted`. They may be spelt like `B+2`. */
  showSolution(moves: readonly (Move | string)[]): void {
    this.applyPending();
    const { session } = this;
    if (session.source === 'replay' || !this.needRedCar()) return;
    if (session.source === 'autoplay') this.pauseFor('script');
    const preview = attempt(
      () => new Preview(this.engine.puzzle, moves),
      (error) => this.report(error),
    );
    if (!preview?.moves.length) return;
    this.#assist();
    session.catchUp();
    this.preview = preview;
    this.hintedMove = this.hand.cursor = null;
    session.timeline = new Timeline({
      length: moves.length,
      stride: 1,
      perMs: () => this.speed / MOVE_MS,
      show: (position, sought): void => {
        if (position === preview.shown) return;
        preview.shown = position;
        this.#lotChanged();
        const move = position ? new Narrator(this.say, this.lot).move(preview.moves[position - 1]) : '';
        if (sought)
          this.announce(`${this.say('solution-step', { position, length: moves.length })}. ${move}`);
      },
    });
    this.#lotChanged();
  }

  /** What is on show: a step of a solution, the puzzle being edited, or the game. @internal */
  get lot(): Draft {
    return this.preview ? draftOf(this.preview.puzzle) : (this.editor?.draft ?? draftOf(this.engine.puzzle));
  }

  /** What the search found for the puzzle as it was dealt, once it has. @internal */
  get surveyed(): Solution | null {
    const survey = this.#survey;
    return survey?.board === this.session.match.options.board ? survey.solution : null;
  }

  /** @internal */
  get par(): number | null {
    const solution = this.surveyed;
    return solution?.status === 'solved' && !this.generating ? solution.moves.length : null;
  }

  /** @internal */
  get stars(): number {
    const { score, result } = this.session.match;
    return starsFor(score, this.par, !!result?.assisted);
  }

  /** The most stars that a level has been solved with, or 0. @internal */
  starsAt(level: number): number {
    return this.memory.data.solved[fingerprint(spellPuzzle(this.levels.puzzleAt(level)))] ?? 0;
  }

  /** @internal */
  verdictOf(solution: Solution): string {
    if (solution.status !== 'solved') return this.say(solution.status);
    const count = solution.moves.length;
    return this.say(count ? (solution.optimal ? 'solvable' : 'solvable-at-most') : 'at-exit', { count });
  }

  /** Plays on from the position that the slider shows. Says whether a vehicle may be moved. @internal */
  takeHold(): boolean {
    const { preview } = this;
    if (this.closePreview()) this.resumeFor('player');
    if (preview?.shown) {
      this.setEditing(false);
      this.#assist();
      for (const move of preview.moves.slice(0, preview.shown)) this.input(move);
    }
    return this.status === 'ready' || this.status === 'playing';
  }

  /** Says whether there was one. @internal */
  closePreview(): boolean {
    if (!this.preview) return false;
    this.preview = this.session.timeline = null;
    this.#lotChanged();
    return true;
  }

  /** Moves to the position farthest from a solution that these vehicles can reach. @internal */
  async makeHarder(): Promise<void> {
    const { editor, par } = this;
    if (!editor || !this.needRedCar()) return;
    this.closePreview();
    const hardest = await this.thinker
      .run('harder', (options) => runInSlices(findHardest(editor.draft), options))
      .catch((error: GameError) => this.refuse(error));
    if (hardest === null) this.tell(this.say('unsolvable'));
    else if (hardest?.moves === par) this.tell(this.say('hardest'));
    else if (hardest) editor.commit(draftOf(hardest.puzzle));
  }

  /** The Cancel button. What was cancelled is not begun again. @internal */
  cancelSearch(): void {
    const { thinker, levels } = this;
    const { wanted } = levels;
    // The survey would otherwise take up the very search that was cancelled.
    if (this.editor && !this.surveyed) this.#keepSurvey(GAVE_UP);
    thinker.cancel();
    if (!this.generating || !wanted) return;
    levels.supply(wanted);
    this.deal(this.session.source);
  }

  /** Play makes the next move at once, unless it has to go back to the start. @internal */
  override toggleTimeline(): void {
    const { preview } = this;
    const { timeline } = this.session;
    const rewinds = preview?.shown === preview?.moves.length;
    super.toggleTimeline();
    if (preview && timeline?.playing && !rewinds) timeline.seek(preview.shown + 1);
  }

  /** @internal */
  override closeTimeline(): void {
    if (!this.closePreview()) super.closeTimeline();
  }

  /** @internal */
  protected override jumped(): void {
    this.preview = this.hintedMove = null;
    this.#generation = undefined;
    // Seeking in a replay keeps the puzzle, and so the search for its par.
    if (this.session.source !== 'replay' || !this.session.timeline) this.thinker.cancel();
    super.jumped();
  }

  /** @internal */
  protected override hear(event: SessionEvent, extra?: object): void {
    if (event === 'step') {
      this.hintedMove = null;
      this.closePreview();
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
    if (this.generating) this.#generation = this.#generate();
    else if (this.presence.seen && !this.diagram && !this.surveyed && this.lot.hasRed) void this.#runSurvey();
  }

  async #generate(): Promise<void> {
    const { wanted } = this.levels;
    if (!wanted) return;
    try {
      const puzzle = await this.thinker.run('generate', (options) =>
        generateAsync({ ...wanted, ...options }),
      );
      if (!puzzle || !this.generating) return;
      this.levels.supply(wanted, puzzle);
      this.deal(this.session.source);
    } catch (error) {
      this.cancelSearch();
      this.refuse(error as GameError);
    }
  }

  async #runSurvey(): Promise<void> {
    const { opening } = this.engine;
    const maxMemoryMb = this.editor ? VERDICT_MEMORY_MB : PAR_MEMORY_MB;
    const solution = await this.thinker.run('survey', (options) =>
      solveAsync(opening, { maxMemoryMb, ...options }),
    );
    if (solution && opening === this.engine.opening && !this.surveyed) this.#keepSurvey(solution);
  }

  #keepSurvey(solution: Solution): void {
    this.#survey = { board: this.session.match.options.board, solution };
    this.#awardStars();
    this.requestUpdate();
  }

  /** The answer counts only if the position is still the same, so it is shown here, with no wait in between. */
  async #solveFromHere(show: (moves: Move[], verdict: string) => void): Promise<Solution> {
    this.applyPending();
    if (this.generating)
      await (this.#generation = (this.thinker.job && this.#generation) || this.#generate());
    if (this.generating || !this.needRedCar()) return { ...GAVE_UP };
    const { puzzle: from, opening } = this.engine;
    if (this.#solving?.from !== from || this.thinker.job !== 'solve')
      this.#solving = { from, done: this.thinker.run('solve', (options) => solveAsync(from, options)) };
    const solution = await this.#solving.done;
    this.applyPending();
    if (!solution || from !== this.engine.puzzle) return { ...GAVE_UP };
    if (from === opening) this.#keepSurvey(solution);
    if (solution.status === 'solved' && solution.moves.length) show(solution.moves, this.verdictOf(solution));
    else this.tell(this.verdictOf(solution));
    return structuredClone(solution);
  }

  #assist(): void {
    this.hand.drop();
    if (this.session.source === 'player') this.act((match) => match.assist());
  }

  #lotChanged(): void {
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
