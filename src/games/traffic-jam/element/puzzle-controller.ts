import type { GameError } from '../../../core/errors.js';
import { optionError, type OptionTable, type Values } from '../../../core/options.js';
import { draftOf, emptyDraft, resize, type Draft } from '../editor/draft.js';
import type { TrafficEngine } from '../rules/engine.js';
import { levelError, trafficRules, type TrafficOptions } from '../rules/game.js';
import { isSolved, type Puzzle } from '../rules/puzzle.js';
import { formatPuzzle, spellPuzzle } from '../formats/format.js';
import { readSpelt } from '../formats/one-line.js';
import { attempt } from '../../../element/attempt.js';
import type { Parts } from '../../../element/definition.js';
import type { Deck } from '../../../element/controllers/match-loader.js';
import { Bookmark } from './saved-place.js';
import { Courier, type CourierNeeds } from './puzzle-loader.js';
import { Editor } from '../editor/editor.js';
import { isLevel, Levels } from './levels.js';
import { Locker } from './puzzle-library.js';

type Settings = Required<TrafficOptions> & { mode: string };

interface Needs
  extends CourierNeeds, Pick<Parts<TrafficEngine, TrafficOptions>, 'session' | 'saves' | 'keeper'> {
  page: Pick<Parts['page'], 'emit'>;
}

const OPTIONS = trafficRules.options as OptionTable;

/** Puts puzzles on the board, to be played or edited, and what they replace in the locker. It is the dealer's deck. */
export class Workshop implements Deck {
  readonly levels = new Levels();
  readonly locker: Locker;
  readonly courier: Courier;
  /** Positions whose solution the editor has shown. The next game from one of them is assisted. */
  readonly spoilt = new Set<string>();
  editor: Editor | null = null;
  quiet = false;

  #needs: Needs;
  #bookmark: Bookmark;
  /** What the last `game-edit` said. Writing that back to `board` does nothing. */
  #edited: string | null | undefined;
  /** Outlives Play, so that whoever tries out a puzzle comes back to it with every edit still to undo. */
  #lastEditor?: Editor;
  /** It opened on a stored drawing, which is the player's work even with nothing to undo. */
  #storedEditor?: Editor;
  /** The next deal only repeats the last, and is no news. */
  #repeats = false;
  #seedSetting?: string;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.locker = new Locker(needs.saves);
    this.#bookmark = new Bookmark(needs, this.levels, this.locker);
    this.courier = new Courier(needs, this.levels, () => this.#deal(needs.session.source === 'player'));
  }

  /** An empty lot stands in for a puzzle that is on its way, or could not be had. */
  get vacant(): boolean {
    return !this.editor && this.#needs.session.origin === 'stand-in';
  }

  get standIn(): boolean {
    return !!this.editor || !this.levels.board;
  }

  get reserved(): boolean {
    return !!this.editor || this.levels.unread;
  }

  /** The puzzle as it was dealt or as it is drawn, if there is one. */
  get board(): string | null {
    return this.vacant || this.editor?.draft.hasRed === false ? null : this.#needs.session.options.board;
  }

  get #settings(): Settings {
    return this.#needs.settings.values as Settings;
  }

  get #awaitsBoard(): boolean {
    return this.#needs.dealer.awaitsBoard || this.levels.unread;
  }

  follow(given: string[], problems: GameError[]): string[] {
    const { levels } = this;
    const { match } = this.#needs.session;
    const { board, mode, level, seed } = this.#settings;
    const changed = given.filter((name) => name !== 'board' || this.#takeBoard(problems));
    const shaping = changed.filter((name) => OPTIONS[name] && !OPTIONS[name].live);
    // A new day changes the page's puzzle, but not one of the player's that lies over it.
    const newDay = String(shaping) === 'seed' && seed === this.#seedSetting && levels.foreign;
    this.#seedSetting = seed;
    if (newDay) {
      levels.pageLevel = level;
      this.#repeats = true;
      this.#bookmark.find();
      this.#bookmark.keep(this.editor);
    } else if (shaping.length) {
      // An echo of the editor is read only now that it matters. A bad board has been reported already.
      if (!changed.includes('board') && board === this.#edited) levels.readBoard(board);
      this.#edited = undefined;
      levels.configure(this.#settings);
      if (level > levels.count && levels.count > 1 && !this.#awaitsBoard)
        problems.push(levelError(level, levels.count));
      const editing = changed.includes('mode') ? mode === 'edit' : this.editor;
      this.#setEditor(editing ? this.#editorOf(this.#draftAfter(changed)) : null);
      this.#returnToPlace(!!match && changed.includes('level') && !changed.includes('board'));
    } else {
      if (changed.includes('storageKey') && match.status === 'ready') this.#returnToPlace(false);
      if (changed.includes('mode')) this.setEditing(mode === 'edit');
    }
    return changed;
  }

  draw({ speed, timeLimit }: Values): Values {
    const { levels, editor } = this;
    const { cols, rows } = this.#settings;
    const drawn = editor?.draft.hasRed ? spellPuzzle(editor.draft) : undefined;
    const board = drawn ?? (this.#needs.dealer.awaitsBoard ? undefined : levels.board);
    // A player's puzzle claims neither the level nor the seed of the page's.
    const own = board && board !== levels.boardAt(levels.number);
    return {
      board: board ?? spellPuzzle(emptyDraft(cols, rows)),
      level: own ? 1 : levels.number,
      seed: own || levels.pasted ? '' : levels.seed,
      speed,
      timeLimit,
    };
  }

  /** A saved game is of the puzzle at which the player left off, which the page may just have turned away from. */
  accepts({ level, seed, board }: Values): boolean {
    const { levels } = this;
    const same = board === levels.board || (!!seed && !levels.foreign && level === levels.number);
    return same && this.#settings.mode !== 'view';
  }

  encore(): void {
    const { levels } = this;
    if (!levels.own) levels.go((levels.number % levels.count) + 1);
  }

  /** Follows whatever has come to the board. */
  opened(): void {
    const { levels, courier } = this;
    const { session, dealer } = this.#needs;
    const { origin, source, engine, match, options } = session;
    // The levels around a saved game are those of its series.
    if (origin === 'saved' && options.seed) levels.randomSeed = options.seed;
    const { wanted } = levels;
    if (origin !== 'stand-in') this.#setEditor(null);
    this.quiet = this.#repeats || this.vacant || (!!this.editor && this.#awaitsBoard);
    this.#repeats = false;
    courier.thinker.cancel();
    if (levels.unread || (wanted && this.vacant && !dealer.awaitsBoard)) courier.send();
    if (origin === 'stand-in' || source !== 'player') return;
    if (engine.steps) this.locker.park(options);
    if (this.spoilt.delete(spellPuzzle(engine.puzzle))) match.assist();
    // A saved game has its own puzzle, which Restart should then deal again.
    if (origin !== 'saved') return;
    if (wanted) levels.supply(wanted, engine.opening);
    levels.adopt(options.board as string);
  }

  /** The page is being left. Other settings, or tomorrow's date, would not lead back to a drawing. */
  leave(): void {
    this.#setEditor(this.editor);
    this.#bookmark.shelf.leave();
  }

  /** The editor opens on the position on screen, or on its own puzzle if that is being tried out. */
  setEditing(editing: boolean): void {
    const { editor, levels, board } = this;
    const { session } = this.#needs;
    if (editing === !!editor) return;
    if (editor) {
      if (!board || isSolved(editor.draft)) return;
      this.#setEditor(null);
      if (!editor.midGame) levels.adopt(board);
      return this.#playOn(editor.midGame);
    }
    const { puzzle, opening } = session.engine;
    const last = this.#lastEditor;
    const midGame = session.unfinished;
    if (midGame) session.pause('player');
    if (board) levels.adopt(board);
    const triedOut = last?.draft.hasRed && !last.midGame && spellPuzzle(last.draft) === board;
    this.#setEditor(triedOut ? last : this.#editorOf(draftOf(midGame ? puzzle : opening), midGame));
    this.#playOn();
  }

  /** Goes on with a game that was left there. */
  goToLevel(level: number): void {
    this.#edited = undefined;
    this.#setEditor(null);
    this.levels.go(level);
    this.#playOn();
  }

  /** Puts away the player's puzzles for a level of the page's. One that it lacks throws a `GameError`. */
  goToPageLevel(level: unknown): void {
    const { levels } = this;
    const { pasted } = levels;
    if (!isLevel(level)) throw optionError('level', 'must be a whole number from 1 up', level);
    levels.pasted = null;
    const { count } = levels;
    if (level <= count) return this.goToLevel(level);
    levels.pasted = pasted;
    throw levelError(level, count);
  }

  /** The last game comes back as what it was: a level, if that is still open. */
  goBack(): void {
    const { levels } = this;
    const { dealer } = this.#needs;
    if (!dealer.previous) return;
    const { board, level, seed } = dealer.previous.options as Settings;
    this.#park();
    if (seed) levels.pasted = null;
    if (levels.boardAt(level) === board) levels.go(level);
    levels.adopt(board as string);
    dealer.goBack();
    this.#bookmark.keep(this.editor);
  }

  /** The player's Restart keeps the puzzle on screen, wherever it came from. */
  restartPuzzle(): void {
    const { session, dealer } = this.#needs;
    const recording = session.replayed ?? session.match.recording;
    // A puzzle that came with a recording stays a guest, which `restart()` sends away.
    if (recording && recording.options.board !== this.levels.board)
      dealer.restore({ ...recording, inputs: [], durationMs: 0 });
    else dealer.deal();
  }

  /** Takes puzzles that were pasted, dropped, opened or fetched from the locker. */
  load(puzzles: Puzzle[]): void {
    const { levels, editor } = this;
    const id = this.locker.keepPack(puzzles);
    if (puzzles.length > 1) levels.pasted = { id, puzzles, level: 1 };
    if (editor) return editor.commit(draftOf(puzzles[0]));
    this.#edited = undefined;
    levels.adopt(spellPuzzle(puzzles[0]));
    this.#playOn();
  }

  /** Leaves the game on screen for the puzzle that is now on. */
  #playOn(resumes = true): void {
    this.#park();
    this.#bookmark.keep(this.editor);
    this.#deal(resumes, 'player');
  }

  #park(): void {
    const { session, keeper } = this.#needs;
    const { match, options, engine } = session;
    if (!session.unfinished) return;
    match.pause();
    if (engine.steps) this.locker.park(options, match.recording);
    keeper.forget();
  }

  #deal(resumes: boolean, source = this.#needs.session.source): void {
    const { session, dealer } = this.#needs;
    const { board } = this.levels;
    const parked = resumes && !this.standIn && this.locker.parked({ ...this.#settings, board });
    if (parked && attempt(() => (dealer.restore(parked), true))) session.resume('player');
    else dealer.deal(source);
  }

  /** Says whether `board` brings a new puzzle. A bad one does not, nor does the echo of an edit. */
  #takeBoard(problems: GameError[]): boolean {
    const { levels, courier } = this;
    const { board } = this.#settings;
    const awaited = levels.unread && this.#needs.session.origin === 'stand-in';
    const refused = (error: GameError): unknown => problems.push(error);
    const read = board !== this.#edited && attempt(() => levels.readBoard(board), refused);
    if (levels.unread) courier.send();
    return read || awaited;
  }

  /** What the editor holds once settings have changed. A design is kept, unless they name another puzzle. */
  #draftAfter(changed: string[]): Draft {
    const { board, cols, rows } = this.#settings;
    const draft = this.editor?.draft;
    const named = changed.includes('board') || changed.includes('level');
    if (draft && !named && draft.vehicles.length + draft.walls.length > 1) {
      const sized = !board && (changed.includes('cols') || changed.includes('rows'));
      return sized ? resize(draft, cols, rows) : draft;
    }
    const shown = (board || (draft && changed.includes('level'))) && this.levels.board;
    return shown ? draftOf(readSpelt(shown)) : emptyDraft(cols, rows);
  }

  #editorOf(first: Draft, midGame?: boolean): Editor {
    const edited = (): void => {
      // Until the next update, the buttons of an editor that a script has replaced are still there.
      if (editor !== this.editor) return;
      const { draft } = editor;
      this.#repeats = true;
      this.#playOn();
      this.#needs.page.emit('edit', { board: (this.#edited = draft.hasRed ? formatPuzzle(draft) : null) });
    };
    const editor = new Editor(first, edited, midGame);
    return editor;
  }

  /** The drawing of the editor that makes way goes into the locker. */
  #setEditor(next: Editor | null): void {
    const { editor } = this;
    const drawn = editor?.canUndo || (editor === this.#storedEditor && !editor.midGame);
    if (drawn && editor?.draft.hasRed) this.locker.keepPack([editor.draft]);
    this.editor = next;
    this.#lastEditor = next ?? this.#lastEditor;
  }

  #returnToPlace(levelChosen: boolean): void {
    const { session, settings } = this.#needs;
    const { mode } = this.#settings;
    const place = this.#bookmark.find();
    if (!place || mode === 'view' || this.#awaitsBoard || (levelChosen && place.level !== this.levels.number))
      return;
    // The editor had made way for a game, which goes on.
    if (!session.match && place.mode === mode && !place.editing) this.editor = null;
    const draft = this.#bookmark.returnTo(place, !!this.editor);
    if (draft && (this.editor || (place.editing && settings.allows('edit'))))
      this.#setEditor((this.#storedEditor = this.#editorOf(draft, place.midGame)));
  }
}
