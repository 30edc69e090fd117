import { GameError } from '../../../core/errors.js';
import type { Session } from '../../../element/controllers/session.js';
import type { Visibility } from '../../../element/controllers/visibility.js';
import { Timeline } from '../../../element/drivers/timeline.js';
import { Emitter } from '../../../element/emitter.js';
import type { Settings } from '../../../element/settings/settings.js';
import type { Ui } from '../../../element/ui/ui.js';
import { draftOf, type Draft } from '../editor/draft.js';
import { MOVE_MS, type TrafficEngine } from '../rules/engine.js';
import type { TrafficOptions } from '../rules/game.js';
import { PACK, PACK_PARS } from '../rules/pack.js';
import type { Move, Puzzle } from '../rules/puzzle.js';
import { followMoves, type Route } from '../rules/solution.js';
import { solveAsync, type Solution } from '../solver/solve.js';
import { BoardDescriber } from './describe-board.js';
import type { PuzzleController } from './puzzle-controller.js';
import { SearchTask } from './search-task.js';
import type { StatusMessage } from './status-message.js';

/** Nobody asked for par, so its search gets a small share of the memory that Solve may use. */
const PAR_MEMORY_MB = 16;
const EDITOR_MEMORY_MB = 64;
const GAVE_UP: Solution = { status: 'gave-up', explored: 0 };

/** What is known of a puzzle: the label that says it, and the number of moves in the best solution so far. */
export interface Verdict {
  label: string;
  count?: number;
  /** The search has ended, so this will not improve. */
  final: boolean;
}

/** The moves on the slider. They never change the game. */
export interface Preview extends Route {
  /** How many of them the board shows. */
  shown: number;
  pasted?: boolean;
  /** They begin at the puzzle's start, and not at the position of the game. */
  fromStart?: boolean;
}

export type SolverEvent =
  /** A hint or a solution is about to be shown. */
  | { type: 'help'; hint?: Move }
  /** More is known of par. */
  | { type: 'verdict' }
  | { type: 'error'; error: GameError };

/** Shows a solution. A better one may follow. */
type Show = (moves: readonly Move[], verdict: string) => void;

interface Dependencies {
  settings: Settings;
  session: Session<TrafficEngine, TrafficOptions>;
  visibility: Visibility;
  puzzles: PuzzleController;
  message: StatusMessage;
  ui: Ui;
  /** The search. It is a parameter so that tests can hold one back. */
  solve?: typeof solveAsync;
}

function verdictOf(solution: Solution, final: boolean): Verdict {
  if (solution.status !== 'solved') return { label: solution.status, final };
  const count = solution.moves.length;
  const label = solution.optimal ? 'solvable' : 'solvable-at-most';
  return { label: count ? label : 'at-exit', count, final };
}

/** Runs the solver on the puzzle on the board: for par, for the editor's verdict, for hints, and for solutions on the slider. */
export class SolverController extends Emitter<SolverEvent> {
  readonly task: SearchTask;
  preview: Preview | null = null;
  hintedMove: Move | null = null;

  #dependencies: Dependencies;
  #verdict?: Verdict & { board: unknown };
  /** A script has read `par`, which is then searched for even while the element is out of sight. */
  #parAsked = false;
  /** The search from the position on screen, which Solve and Hint share. The last of them decides what is shown. */
  #solving?: Promise<Solution | undefined>;
  #bestSoFar?: Solution;
  #show?: Show;

  constructor(dependencies: Dependencies) {
    super();
    const { settings, session, visibility, ui } = (this.#dependencies = dependencies);
    this.task = new SearchTask(() => {
      ui.requestUpdate();
      this.#findParSoon();
    });
    session.on('open', () => {
      this.preview = this.hintedMove = null;
      this.task.cancel();
      this.#findParSoon();
    });
    session.on('step', () => {
      this.hintedMove = null;
      this.closePreview();
      // Par is about the start, so a move does not affect its search.
      if (this.task.job !== 'par') this.task.cancel();
    });
    visibility.on('visibility', () => {
      if (!visibility.visible && (this.task.job === 'par' || !visibility.connected)) {
        this.#parAsked &&= visibility.connected;
        this.task.cancel();
      }
      this.#findParSoon();
    });
    settings.on('change', () => this.#findParSoon());
  }

  /** What the board shows: a step of a solution, the drawing, or the game. */
  get shownBoard(): Draft {
    const { puzzles, session } = this.#dependencies;
    const { preview } = this;
    return preview
      ? draftOf(preview.positions[preview.shown])
      : (puzzles.editor?.draft ?? draftOf(session.state.puzzle));
  }

  /** What is known so far of the puzzle's starting position. */
  get verdict(): Verdict | undefined {
    const { board } = this.#dependencies.puzzles;
    const count = PACK_PARS[PACK.indexOf(board as string)];
    if (count) return { label: 'solvable', count, final: true };
    return this.#verdict?.board === board ? this.#verdict : undefined;
  }

  /** The fewest moves, once they are proven. */
  get par(): number | null {
    const { verdict } = this;
    return verdict?.label === 'solvable-at-most' ? null : (verdict?.count ?? null);
  }

  askForPar(): number | null {
    this.#parAsked = true;
    this.#findParSoon();
    return this.par;
  }

  describe({ label, count = 0 }: Verdict): string {
    return this.#dependencies.ui.localize(label, { count });
  }

  /** Returns whether there is a puzzle. If a drawing lacks its red car, it tells the player. */
  requirePuzzle(): boolean {
    const { puzzles, message, ui } = this.#dependencies;
    if (puzzles.editor?.draft.hasRed === false) message.show(ui.localize('no-red-car'));
    return !!puzzles.board;
  }

  solve(): Promise<Solution> {
    let shown: readonly Move[] | undefined;
    return this.#solveFromHere((moves, verdict) => {
      // When a solution is only proven, whoever is stepping through it keeps their place.
      if (moves !== shown) this.showSolution((shown = moves));
      this.#dependencies.message.show(verdict);
    });
  }

  async hint(): Promise<Move | null> {
    const solution = await this.#solveFromHere(([move]) => {
      this.closePreview();
      this.#giveHelp(move);
      this.#dependencies.message.show(this.#describer.move(move), true);
    });
    return (solution.status === 'solved' && solution.moves[0]) || null;
  }

  /** The slider runs up to the first illegal move. Anything but a list of moves throws a `GameError`. */
  showSolution(moves: readonly unknown[], { play = false, fromStart = false } = {}): void {
    const { session, message } = this.#dependencies;
    if (session.driver.timeline || !this.requirePuzzle()) return;
    if (session.driver.isAutoplay) session.pause('script');
    const route = followMoves(fromStart ? session.state.opening : session.state.puzzle, moves);
    if (route.moves.length) this.#putOnSlider({ ...route, shown: 0, fromStart }, play);
    if (!route.stop) return;
    if (!route.moves.length) this.closePreview();
    const objection = this.#describer.stop(route);
    message.show(objection, true);
    this.emit({ type: 'error', error: new GameError('illegal-move', objection) });
  }

  /** Returns whether there was a preview. */
  closePreview(): boolean {
    if (!this.preview) return false;
    this.preview = null;
    this.#dependencies.session.preview(null);
    this.#dependencies.message.clear();
    return true;
  }

  /** A search that the player has cancelled is not started again. */
  cancel(): void {
    if (this.#dependencies.puzzles.editor)
      this.#keepVerdict({ ...(this.verdict ?? verdictOf(GAVE_UP, true)), final: true });
    this.task.cancel();
  }

  get #describer(): BoardDescriber {
    return new BoardDescriber(this.#dependencies.ui.localize, this.shownBoard);
  }

  #putOnSlider(preview: Preview, play: boolean): void {
    const { session, settings, message, ui } = this.#dependencies;
    const { localize } = ui;
    const { length } = preview.moves;
    const show = (position: number, seeking: boolean): void => {
      if (position === preview.shown) return;
      preview.shown = position;
      message.clear();
      const move = position ? this.#describer.move(preview.moves[position - 1]) : '';
      if (seeking)
        ui.announce(localize('step-move', { step: localize('solution-step', { position, length }), move }));
      if (preview.stop && position === length) message.show(this.#describer.stop(preview), true);
    };
    const unitsPerMs = (): number => (settings.values.speed as number) / MOVE_MS;
    this.#giveHelp();
    this.preview = preview;
    message.clear();
    session.preview(
      new Timeline({ length, unit: 'moves', unitsPerMs, show, close: () => this.closePreview() }),
    );
    if (play) session.withTimeline((timeline) => timeline.play());
  }

  /** @param found - Gets each solution that is shorter than the last, and then the outcome. */
  #search(
    job: 'par' | 'solve',
    puzzle: Puzzle,
    found: (solution: Solution, final: boolean) => void,
    maxMemoryMb?: number,
  ): Promise<Solution | undefined> {
    const { settings, solve = solveAsync } = this.#dependencies;
    let best: readonly Move[] | undefined;
    return this.task.run(job, async ({ signal, onProgress }) => {
      const solution = await solve(puzzle, {
        maxMemoryMb,
        signal,
        onProgress(progress) {
          const { moves, explored } = progress;
          onProgress?.(progress);
          if (moves === best) return;
          best = moves;
          found({ status: 'solved', moves: moves as Move[], optimal: false, explored }, false);
        },
      });
      // A pending setting may replace the puzzle, which cancels this search.
      settings.applyNow();
      if (!signal?.aborted) found(solution, true);
      return solution;
    });
  }

  /** Par is searched for once the work in hand is done, and only if someone can see it. */
  #findParSoon(): void {
    const { puzzles, visibility, settings, session } = this.#dependencies;
    queueMicrotask(() => {
      const wanted = this.#parAsked || (visibility.visible && settings.values.mode !== 'view');
      if (!wanted || !puzzles.board || this.task.job || this.verdict?.final) return;
      const keep = (solution: Solution, final: boolean): void =>
        this.#keepVerdict(verdictOf(solution, final));
      void this.#search(
        'par',
        session.state.opening,
        keep,
        puzzles.editor ? EDITOR_MEMORY_MB : PAR_MEMORY_MB,
      );
    });
  }

  /** What is known never gets worse. */
  #keepVerdict(verdict: Verdict): void {
    const { puzzles, ui } = this.#dependencies;
    const known = this.verdict;
    const worse = known?.count && verdict.label !== 'solvable' && (verdict.count ?? Infinity) >= known.count;
    this.#verdict = {
      ...(worse ? known : verdict),
      board: puzzles.board,
      final: verdict.final || !!known?.final,
    };
    this.emit({ type: 'verdict' });
    ui.requestUpdate();
  }

  /** A move or another puzzle cancels the search, so whatever it finds is about the position on screen. */
  async #solveFromHere(show: Show): Promise<Solution> {
    const { session, message } = this.#dependencies;
    if (!this.requirePuzzle()) return { ...GAVE_UP };
    const { puzzle, opening } = session.state;
    const found = (solution: Solution, final: boolean): void => {
      const verdict = verdictOf(solution, final);
      this.#bestSoFar = solution;
      if (puzzle === opening) this.#keepVerdict(verdict);
      if (solution.status === 'solved' && verdict.count) this.#show?.(solution.moves, this.describe(verdict));
      else message.show(this.describe(verdict));
    };
    this.#show = show;
    if (this.task.job !== 'solve') {
      message.clear();
      this.#bestSoFar = undefined;
      this.#solving = this.#search('solve', puzzle, found);
    } else if (this.#bestSoFar) found(this.#bestSoFar, false);
    return structuredClone((await this.#solving) ?? GAVE_UP);
  }

  #giveHelp(hint?: Move): void {
    this.hintedMove = hint ?? null;
    this.emit({ type: 'help', hint });
    this.#dependencies.puzzles.noteHelp();
  }
}
