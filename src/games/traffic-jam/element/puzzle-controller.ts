import type { GameError } from '../../../core/errors.js';
import { optionError, type OptionTable, type Values } from '../../../core/options.js';
import { attempt } from '../../../element/attempt.js';
import type { LevelSource } from '../../../element/controllers/level-source.js';
import type { MatchLoader } from '../../../element/controllers/match-loader.js';
import type { Session } from '../../../element/controllers/session.js';
import { isDaily } from '../../../element/settings/seeds.js';
import type { Settings } from '../../../element/settings/settings.js';
import type { Autosave } from '../../../element/storage/autosave.js';
import type { Store } from '../../../element/storage/store.js';
import type { TabStore } from '../../../element/storage/tab-store.js';
import { draftOf, emptyDraft, resize, type Draft } from '../editor/draft.js';
import { Editor } from '../editor/editor.js';
import { formatPuzzle, spellPuzzle } from '../formats/format.js';
import { readSpelt } from '../formats/one-line.js';
import type { TrafficEngine } from '../rules/engine.js';
import { levelError, trafficRules, type TrafficOptions } from '../rules/game.js';
import { isSolved, type Puzzle } from '../rules/puzzle.js';
import { isLevel, Levels } from './levels.js';
import { PuzzleLibrary } from './puzzle-library.js';
import { PuzzleLoader } from './puzzle-loader.js';
import { readPuzzles } from './read-puzzles.js';
import { SavedPlace } from './saved-place.js';

type SettingValues = Required<TrafficOptions> & { mode: string };

interface Dependencies {
  settings: Settings;
  session: Session<TrafficEngine, TrafficOptions>;
  loader: MatchLoader;
  autosave: Autosave;
  store: Store;
  tab: TabStore;
  /** The editor has changed the puzzle. `board` is null while it has no red car. */
  edited(board: string | null): void;
  /** The generator has begun, made progress or ended. */
  generatorChanged(): void;
  generatorFailed(error: GameError): void;
}

const OPTIONS = trafficRules.options as OptionTable;

/**
 * Decides which puzzle is on the board, and whether it is played or edited. `Levels` knows the puzzles, and the
 * `MatchLoader` makes the matches. While the editor is open, each edit opens a placeholder match of the drawing.
 */
export class PuzzleController implements LevelSource {
  readonly levels = new Levels();
  readonly library: PuzzleLibrary;
  readonly generator: PuzzleLoader;
  editor: Editor | null = null;
  silent = false;

  #dependencies: Dependencies;
  #place: SavedPlace;
  /** The `board` of the last `game-edit`. A framework may write it back to the attribute, which must change nothing. */
  #lastEdit: string | null | undefined;
  /** Kept after Play, so that whoever tries out a drawing comes back to it with every edit still to undo. */
  #lastEditor?: Editor;
  /** The boards whose answer the player has seen. Games on them are assisted, until the player opens another puzzle. */
  #helped: string[] = [];
  /** The next match shows the same puzzle or drawing as the last, so it gets no `game-ready`. */
  #nextIsSilent = false;
  #lastSeedSetting?: string;

  constructor(dependencies: Dependencies) {
    const { settings, session, autosave, store, tab } = (this.#dependencies = dependencies);
    this.library = new PuzzleLibrary(store, autosave.games);
    this.#place = new SavedPlace({ settings, store, tab, levels: this.levels, library: this.library });
    this.generator = new PuzzleLoader(this.levels, {
      changed: dependencies.generatorChanged,
      failed: dependencies.generatorFailed,
      generated: () => this.#open(session.driver.interactive, session.driver.isAutoplay),
    });
    session.on('open', () => this.#matchOpened());
    // A series with a random seed is found again only through the saved place.
    session.on('over', () => session.driver.interactive && this.levels.endless && this.#savePlace());
  }

  /** The board is empty, because its puzzle is on its way or could not be made. */
  get empty(): boolean {
    return !this.editor && this.#dependencies.session.origin === 'placeholder';
  }

  /** The puzzle as it was at the start or as it is drawn, if there is one. */
  get board(): string | null {
    return this.empty || this.editor?.draft.hasRed === false
      ? null
      : this.#dependencies.session.options.board;
  }

  /** The page's `src` has not arrived. */
  get waitsForPage(): boolean {
    return this.#dependencies.loader.boardMissing;
  }

  /** The board has the puzzle of a day, which is the first level of that day's series. */
  get showsDaily(): boolean {
    const { options, hasOtherOptions } = this.#dependencies.session;
    return (
      isDaily(this.#values.seed) &&
      this.levels.endless &&
      !hasOtherOptions &&
      options.level === 1 &&
      !!options.seed
    );
  }

  get showsLastLevel(): boolean {
    const { own, number, count } = this.levels;
    return count > 1 && number === count && !own && !this.#dependencies.session.hasOtherOptions;
  }

  /** Whether solving the puzzle leads to a next level. The daily puzzle is the only one of its day, as a contest's is. */
  get leadsOn(): boolean {
    return this.levels.hasNext && !this.showsDaily && !this.#dependencies.settings.values.contest;
  }

  get #values(): SettingValues {
    return this.#dependencies.settings.values as SettingValues;
  }

  // What the match loader asks.

  get usesPlaceholder(): boolean {
    return !!this.editor || !this.levels.board;
  }

  get ownsBoard(): boolean {
    return !!this.editor;
  }

  get busy(): boolean {
    return !!this.generator.task.job;
  }

  checkBoard(board: string): void {
    readPuzzles(board);
  }

  applySettings(given: string[], problems: GameError[]): string[] {
    const { session } = this.#dependencies;
    const { mode, seed } = this.#values;
    const changed = given.filter((name) => name !== 'board' || this.#readBoardSetting(problems));
    const shaping = changed.filter((name) => OPTIONS[name] && !OPTIONS[name].live);
    const onlyDateChanged = shaping.join() === 'seed' && seed === this.#lastSeedSetting;
    this.#lastSeedSetting = seed;
    if (onlyDateChanged && this.levels.showsPlayersPuzzle) this.#keepPuzzleOnNewDay();
    else if (shaping.length) this.#startFromSettings(changed, problems);
    else {
      if (
        changed.includes('storageKey') &&
        (session.status === 'ready' || this.#dependencies.autosave.otherGameWaits)
      ) {
        this.#returnToPlace(false);
      }
      if (changed.includes('mode')) this.setEditing(mode === 'edit');
    }
    return changed;
  }

  nextOptions({ speed, timeLimit }: Values): Values {
    const { levels, editor } = this;
    const { cols, rows } = this.#values;
    const drawn = editor?.draft.hasRed ? spellPuzzle(editor.draft) : undefined;
    const board = drawn ?? (this.#dependencies.loader.boardMissing ? undefined : levels.board);
    // A player's own puzzle must not pass for one of the page's, so it gets neither their level nor their seed.
    const own = board && board !== levels.boardAt(levels.number);
    return {
      board: board ?? spellPuzzle(emptyDraft(cols, rows)),
      level: own ? 1 : levels.number,
      seed: own || levels.pasted ? '' : levels.seed,
      speed,
      timeLimit,
    };
  }

  /** A saved game is of the puzzle at which the player stopped, and the page may just have asked for another. */
  acceptsSaved({ level, seed, board }: Values): boolean {
    const { levels } = this;
    const sameLevel = !!seed && !levels.showsPlayersPuzzle && level === levels.number;
    return (board === levels.board || sameLevel) && this.#values.mode !== 'view';
  }

  advanceAutoplay(): void {
    const { levels } = this;
    if (!levels.own) levels.go((levels.number % levels.count) + 1);
  }

  // What a player or a script does.

  /** The editor opens on the position on screen, or on its last drawing if that is being tried out. */
  setEditing(editing: boolean): void {
    if (editing && !this.editor) this.#openEditor();
    else if (!editing && this.editor) this.#closeEditor(this.editor);
  }

  /** A game that was left at that level goes on. */
  goToLevel(level: number): void {
    this.#lastEdit = undefined;
    this.editor = null;
    this.levels.go(level);
    this.#switchPuzzle();
  }

  /** Leaves the player's own puzzles for a level of the page's. A level that the page lacks throws a `GameError`. */
  goToPageLevel(level: unknown): void {
    const count = this.levels.pageCount;
    if (!isLevel(level)) throw optionError('level', 'must be a whole number from 1 up', level);
    if (level > count) throw levelError(level, count);
    this.levels.pasted = null;
    this.goToLevel(level);
  }

  /** Brings back the last game, as its level if it was one. */
  goBack(): void {
    const { levels } = this;
    const { loader } = this.#dependencies;
    if (!loader.previous) return;
    const { board, level, seed } = loader.previous.match.options as SettingValues;
    this.#parkGame();
    if (seed) levels.pasted = null;
    if (levels.boardAt(level) === board) levels.go(level);
    levels.adopt(board as string);
    loader.goBack();
    this.#savePlace();
  }

  /** The player's Restart keeps the puzzle on screen, wherever it came from. */
  restartPuzzle(): void {
    const { session, loader } = this.#dependencies;
    const { recording, race } = session.driver;
    // A puzzle that came with a recording is not among the levels, so it starts again from that recording.
    if (recording && !race && recording.options.board !== this.levels.board) {
      loader.restore({ ...recording, inputs: [], durationMs: 0 });
    } else loader.newGame();
  }

  /** Takes puzzles that were pasted, dropped, opened or picked from the library. */
  load(puzzles: Puzzle[]): void {
    const { levels, editor } = this;
    const id = this.library.addPack(puzzles);
    if (puzzles.length > 1) levels.pasted = { id, puzzles, level: 1 };
    if (editor) return editor.commit(draftOf(puzzles[0]), true);
    this.#lastEdit = undefined;
    levels.adopt(spellPuzzle(puzzles[0]));
    this.#switchPuzzle();
  }

  /** Opens the editor on a drawing from the library. */
  edit(draft: Draft): void {
    this.#setEditor(this.#createEditor(draft));
    this.#switchPuzzle();
  }

  /** A hint or a solution is being shown for the position on screen. */
  noteHelp(): void {
    const { session } = this.#dependencies;
    const { puzzle, opening } = session.state;
    // In the editor, the position of a game in progress stands for that game's puzzle.
    const boards = this.editor?.midGame
      ? [spellPuzzle(puzzle), this.levels.board as string]
      : [spellPuzzle(opening)];
    if (!session.driver.interactive || this.#values.mode === 'view') return;
    session.act((match) => match.assist());
    if (boards.every((board) => this.#helped.includes(board))) return;
    this.#helped = [...new Set([...this.#helped, ...boards])];
    this.#savePlace();
  }

  #matchOpened(): void {
    const { levels, generator } = this;
    const { session, loader } = this.#dependencies;
    const { origin, driver, state, match, options } = session;
    // The levels around a saved game are those of its series.
    if (origin === 'saved' && options.seed && !session.hasOtherOptions) levels.randomSeed = options.seed;
    if (origin !== 'placeholder') this.editor = null;
    this.silent = this.#nextIsSilent || this.empty;
    this.#nextIsSilent = false;
    generator.task.cancel();
    if (this.empty && !loader.boardMissing) generator.start();
    if (origin === 'placeholder' || !driver.interactive) return;
    if (match.steps) this.library.park(options);
    if (this.#helped.includes(options.board as string)) match.assist();
    else if (this.#helped.splice(0).length) this.#savePlace();
    if (origin !== 'saved' || session.hasOtherOptions) return;
    // A saved game brings its own puzzle, which is then the one for Restart.
    if (levels.missingRecipe) levels.supply(levels.missingRecipe, state.opening);
    levels.adopt(options.board as string);
  }

  #openEditor(): void {
    const { session } = this.#dependencies;
    const { board, levels } = this;
    const { puzzle, opening } = session.state;
    const last = this.#lastEditor;
    const midGame = session.unfinished;
    if (midGame) session.pause('player');
    if (board) levels.adopt(board);
    const triedOut = last?.draft.hasRed && !last.midGame && spellPuzzle(last.draft) === board;
    this.#setEditor(triedOut ? last : this.#createEditor(draftOf(midGame ? puzzle : opening), midGame));
    this.#switchPuzzle();
  }

  /** A drawing that has no red car, or is solved already, cannot be played. */
  #closeEditor(editor: Editor): void {
    const { board } = this;
    if (!board || isSolved(editor.draft)) return;
    this.editor = null;
    if (!editor.midGame) this.levels.adopt(board);
    this.#switchPuzzle(editor.midGame);
  }

  #createEditor(first: Draft, midGame?: boolean): Editor {
    const editor = new Editor(
      first,
      (replaced) => {
        // Until the next update, the buttons of an editor that a script has replaced are still there.
        if (editor !== this.editor) return;
        const { draft } = editor;
        if (replaced) this.library.saveDrawing(draft, replaced);
        this.#nextIsSilent = true;
        this.#switchPuzzle();
        this.#lastEdit = draft.hasRed ? formatPuzzle(draft) : null;
        this.#dependencies.edited(this.#lastEdit);
      },
      midGame,
    );
    return editor;
  }

  #setEditor(editor: Editor | null): void {
    this.editor = editor;
    this.#lastEditor = editor ?? this.#lastEditor;
  }

  /** Leaves the game on screen for the puzzle or the drawing that has just been selected. */
  #switchPuzzle(resumesParked = true): void {
    this.#parkGame();
    this.#savePlace();
    this.#dependencies.loader.endRace();
    this.#open(resumesParked, false);
  }

  #parkGame(): void {
    const { session, autosave } = this.#dependencies;
    const { match, options } = session;
    if (!session.unfinished) return;
    match.pause();
    if (match.steps) this.library.park(options, match.recording);
    autosave.discard();
  }

  #open(resumesParked: boolean, autoplay: boolean): void {
    const { session, loader } = this.#dependencies;
    const parked =
      resumesParked &&
      !this.usesPlaceholder &&
      this.library.parkedGame({ ...this.#values, board: this.levels.board });
    const restore = (): true => {
      loader.restore(parked);
      return true;
    };
    if (parked && attempt(restore)) session.resume('player');
    else loader.newGame(autoplay);
  }

  #savePlace(): void {
    this.#place.save(this.editor, this.#helped);
  }

  /** Returns whether `board` brings a new puzzle. A bad one does not, and neither does the last edit written back. */
  #readBoardSetting(problems: GameError[]): boolean {
    const { board } = this.#values;
    const read = (): true => {
      this.levels.setPageBoard(board);
      return true;
    };
    return board !== this.#lastEdit && !!attempt(read, (error) => problems.push(error));
  }

  /** The date changes the page's puzzles, but the player's own stays on the board. */
  #keepPuzzleOnNewDay(): void {
    this.levels.pageLevel = this.#values.level;
    this.#nextIsSilent = true;
    this.#place.find();
    this.#savePlace();
  }

  /** A setting that selects the puzzle has changed. */
  #startFromSettings(changed: string[], problems: GameError[]): void {
    const { levels } = this;
    const { session, loader } = this.#dependencies;
    const { board, mode, level } = this.#values;
    // An edit that was written back to `board` was skipped at the time, and matters now.
    if (!changed.includes('board') && board === this.#lastEdit) levels.setPageBoard(board);
    this.#lastEdit = undefined;
    levels.configure(this.#values);
    if (level > levels.count && levels.count > 1 && !loader.boardMissing)
      problems.push(levelError(level, levels.count));
    const editing = changed.includes('mode') ? mode === 'edit' : this.editor;
    this.#setEditor(editing ? this.#createEditor(this.#draftAfter(changed)) : null);
    this.#returnToPlace(session.hasMatch && changed.includes('level') && !changed.includes('board'));
  }

  /** What the editor holds after a change of settings. A drawing stays, unless they name another puzzle. */
  #draftAfter(changed: string[]): Draft {
    const { board, cols, rows } = this.#values;
    const draft = this.editor?.draft;
    const namesPuzzle = changed.includes('board') || changed.includes('level');
    if (draft && !namesPuzzle && draft.vehicles.length + draft.walls.length > 1) {
      const resized = !board && (changed.includes('cols') || changed.includes('rows'));
      return resized ? resize(draft, cols, rows) : draft;
    }
    const shown = (board || (draft && changed.includes('level'))) && this.levels.board;
    return shown ? draftOf(readSpelt(shown)) : emptyDraft(cols, rows);
  }

  /** @param levelChosen - The page has just set `level`, which wins over the level of the saved place. */
  #returnToPlace(levelChosen: boolean): void {
    const { session, settings, loader } = this.#dependencies;
    const { mode } = this.#values;
    const place = this.#place.find();
    if (
      !place ||
      mode === 'view' ||
      loader.boardMissing ||
      (levelChosen && place.level !== this.levels.number)
    )
      return;
    // The page starts in the editor, but the player had left it for a game.
    if (!session.hasMatch && place.mode === mode && !place.editing) this.editor = null;
    if (Array.isArray(place.helped)) this.#helped = place.helped.map(String);
    const draft = this.#place.restore(place, !!this.editor);
    if (draft && (this.editor || (place.editing && settings.allows('edit')))) {
      this.#setEditor(this.#createEditor(draft, place.midGame));
    }
  }
}
