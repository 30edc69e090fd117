import type { GameError } from '../../engines/errors.js';
import type { OptionTable, Values } from '../../engines/options.js';
import type { Recording } from '../../engines/recording.js';
import { draftOf, emptyDraft, readDraft, resize, type Draft } from '../../engines/traffic/draft.js';
import type { TrafficEngine } from '../../engines/traffic/engine.js';
import { trafficRules, type TrafficOptions } from '../../engines/traffic/game.js';
import { generateAsync, type GenerateOptions } from '../../engines/traffic/generate.js';
import type { Puzzle } from '../../engines/traffic/puzzle.js';
import { formatPuzzle, spellPuzzle } from '../../engines/traffic/text/index.js';
import { attempt } from '../../shell/attempt.js';
import type { Parts } from '../../shell/definition.js';
import { saveKey } from '../../shell/saves/keys.js';
import { Shelf } from '../../shell/saves/shelf.js';
import type { Deck } from '../../shell/session/dealer.js';
import { fixedSeed } from '../../shell/settings/seeds.js';
import { Editor } from './editor.js';
import { Levels } from './levels.js';
import { Thinker } from './thinker.js';

type Activity =
  | { name: 'playing' }
  | { name: 'generating'; done: Promise<void> }
  /** The game that Edit `interrupted` goes on if nothing is edited. */
  | { name: 'editing'; editor: Editor; interrupted?: { opening: Puzzle; recording: Recording } };

/** Where the player was, as it is stored. */
interface Place {
  level: number;
  editing: boolean;
  draft: Draft | null;
}

type Settings = Required<TrafficOptions> & { mode: string };

interface Needs extends Pick<
  Parts<TrafficEngine, TrafficOptions>,
  'settings' | 'session' | 'dealer' | 'saves'
> {
  page: Pick<Parts['page'], 'emit'>;
  /** Reports an error that the player should see as well. */
  refuse(error: GameError): void;
  changed(): void;
}

const OPTIONS = trafficRules.options as OptionTable;
const PLAYING: Activity = { name: 'playing' };

/** Decides which puzzle is on, and whether it is played, generated or edited. It is the dealer's deck. */
export class Workshop implements Deck {
  readonly levels = new Levels();
  /** Runs the generator. */
  readonly thinker: Thinker;
  readonly places: Shelf;

  #needs: Needs;
  #activity = PLAYING;
  /** What the last `game-edit` said. Writing that back to `board` does nothing. */
  #edited: string | null | undefined;
  /** Outlives Play, so that whoever tries out a puzzle comes back to it with every edit still to undo. */
  #lastEditor?: Editor;
  #placeKey = '';

  constructor(needs: Needs) {
    this.#needs = needs;
    this.places = new Shelf(needs.saves, 'drafts');
    this.thinker = new Thinker(needs.changed);
  }

  get editor(): Editor | null {
    return this.#activity.name === 'editing' ? this.#activity.editor : null;
  }

  get generating(): boolean {
    return this.#activity.name === 'generating';
  }

  /** Settles once the puzzle that is being generated, if any, is on the board. */
  get generated(): Promise<void> | null {
    return this.#activity.name === 'generating' ? this.#activity.done : null;
  }

  get standIn(): boolean {
    return !!(this.editor ?? this.levels.wanted);
  }

  get reserved(): boolean {
    return !!this.editor;
  }

  get #settings(): Settings {
    return this.#needs.settings.values as Settings;
  }

  follow(given: string[], problems: GameError[]): string[] {
    const { levels } = this;
    const { match } = this.#needs.session;
    const { board, mode } = this.#settings;
    const changed = given.filter((name) => name !== 'board' || this.#takeBoard(problems));
    const newPuzzle = changed.some((name) => OPTIONS[name] && !OPTIONS[name].live);
    if (newPuzzle) {
      // An echo of the editor is read only now that it matters. A bad board has been reported already.
      if (!changed.includes('board') && board === this.#edited) levels.readBoard(board);
      this.#edited = undefined;
      levels.configure(this.#settings, problems);
      if (changed.includes('mode') ? mode === 'edit' : this.editor)
        this.#openEditor(this.#draftAfter(changed));
      else this.#activity = PLAYING;
    }
    if (newPuzzle || (changed.includes('storageKey') && match.status === 'ready'))
      this.#returnToPlace(!!match && changed.includes('level') && !changed.includes('board'));
    if (!newPuzzle && changed.includes('mode')) this.setEditing(mode === 'edit');
    return changed;
  }

  draw({ speed, timeLimit }: Values): Values {
    const { puzzle, number, seed } = this.levels;
    return { board: spellPuzzle(puzzle), level: number, seed, speed, timeLimit };
  }

  /** A saved game is of the level at which the player left off, which the page may just have turned away from. */
  accepts({ level }: Values): boolean {
    return this.#settings.mode !== 'view' && level === this.levels.number;
  }

  encore(): void {
    const { levels } = this;
    if (!levels.own) levels.go((levels.number % levels.count) + 1);
  }

  /** The activity follows whatever has come to the board. */
  opened(): void {
    const { levels, thinker } = this;
    const { origin, engine } = this.#needs.session;
    const { wanted } = levels;
    thinker.cancel();
    if (origin !== 'stand-in') this.#activity = PLAYING;
    else if (wanted && !this.editor) this.#activity = { name: 'generating', done: this.#generate(wanted) };
    // A saved game has its own puzzle, which Restart should then deal again.
    if (origin !== 'saved') return;
    if (wanted) levels.supply(wanted, engine.opening);
    levels.adopt(engine.opening);
  }

  /** Deals the last puzzle in place of the one that is being generated. */
  stopGenerating(): void {
    if (this.generating && this.levels.wanted) this.#supply(this.levels.wanted);
  }

  /** The editor opens on the position on screen, or on its own puzzle if that is being tried out. */
  setEditing(editing: boolean): void {
    const activity = this.#activity;
    const { session, dealer } = this.#needs;
    if (activity.name === 'editing') {
      if (editing || !activity.editor.draft.hasRed) return;
      const interrupted = !activity.editor.canUndo && activity.interrupted;
      this.#activity = PLAYING;
      if (interrupted) this.levels.adopt(interrupted.opening);
      this.#playOn();
      if (!interrupted) return;
      dealer.restore(interrupted.recording);
      session.resume('player');
    } else if (editing) {
      if (session.unfinished) session.pause('player');
      const { puzzle, opening, ending } = session.engine;
      const recording = session.unfinished && session.match.recording;
      const last = this.#lastEditor;
      if (last?.draft.hasRed && spellPuzzle(last.draft) === spellPuzzle(opening)) {
        this.#activity = { name: 'editing', editor: last };
        this.levels.adopt(opening);
      } else
        this.#openEditor(draftOf(ending ? opening : puzzle), recording ? { opening, recording } : undefined);
      this.#playOn();
    }
  }

  goToLevel(level: number): void {
    this.#edited = undefined;
    this.levels.go(level);
    this.#playOn();
  }

  /** The player's Restart keeps the puzzle on screen, wherever it came from. */
  restartPuzzle(): void {
    const { session, dealer } = this.#needs;
    const recording = session.replayed ?? session.match.recording;
    // A puzzle that came with a recording stays a guest, which `restart()` sends away.
    if (recording && recording.options.board !== spellPuzzle(this.levels.puzzle))
      dealer.restore({ ...recording, inputs: [], durationMs: 0 });
    else this.#playOn();
  }

  /** Puts away an edited or pasted puzzle, for the page's own. */
  returnToOriginal(): void {
    this.levels.paste(null);
    this.goToLevel(this.#settings.level);
  }

  /** Takes pasted, dropped or opened puzzles. */
  load(puzzles: Puzzle[]): void {
    if (puzzles.length > 1) this.levels.paste(puzzles);
    if (this.editor) return this.editor.commit(draftOf(puzzles[0]));
    this.#edited = undefined;
    this.levels.adopt(puzzles[0]);
    this.#playOn();
  }

  /** Gives up the game on screen for a fresh one on the puzzle that is now on. */
  #playOn(): void {
    const { editor, levels } = this;
    this.#needs.dealer.deal();
    const draft = editor?.draft ?? (levels.foreign ? draftOf(levels.puzzle) : null);
    const place: Place = { level: levels.number, editing: !!editor, draft };
    this.places.keep(this.#placeKey, place);
  }

  async #generate(recipe: GenerateOptions): Promise<void> {
    try {
      const puzzle = await this.thinker.run('generate', (options) =>
        generateAsync({ ...recipe, ...options }),
      );
      if (puzzle) this.#supply(recipe, puzzle);
    } catch (error) {
      this.#supply(recipe);
      this.#needs.refuse(error as GameError);
    }
  }

  #supply(recipe: GenerateOptions, puzzle?: Puzzle): void {
    this.levels.supply(recipe, puzzle);
    this.#needs.dealer.deal(this.#needs.session.source);
  }

  /** Says whether `board` brings a new puzzle. A bad one does not, nor does the echo of an edit. */
  #takeBoard(problems: GameError[]): boolean {
    const { board } = this.#settings;
    const refused = (error: GameError): unknown => problems.push(error);
    return board !== this.#edited && !!attempt(() => this.levels.readBoard(board), refused);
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
    return board || (draft && changed.includes('level'))
      ? draftOf(this.levels.puzzle)
      : emptyDraft(cols, rows);
  }

  #openEditor(first: Draft, interrupted?: { opening: Puzzle; recording: Recording }): void {
    const editor = new Editor(first, () => {
      // Until the next update, the buttons of an editor that a script has replaced are still there.
      if (editor !== this.editor) return;
      const { draft } = editor;
      if (draft.hasRed) this.levels.adopt(draft);
      this.#playOn();
      this.#needs.page.emit('edit', { board: (this.#edited = draft.hasRed ? formatPuzzle(draft) : null) });
    });
    this.#activity = { name: 'editing', editor: (this.#lastEditor = editor), interrupted };
    if (first.hasRed) this.levels.adopt(first);
  }

  /** Brings back the level, and the puzzle being edited, of the last visit with these settings. */
  #returnToPlace(levelChosen: boolean): void {
    const { saves } = this.#needs;
    const settings = this.#settings;
    this.#placeKey = saveKey(OPTIONS, { ...settings, seed: fixedSeed(settings.seed) });
    const place = this.places.recall(this.#placeKey) as Place | undefined;
    if (!place || settings.mode === 'view' || (levelChosen && place.level !== this.levels.number)) return;
    const spoilt = (error: GameError): void => saves.fail(`holds a bad puzzle. ${error.message}`);
    const draft = place.draft ? attempt(() => readDraft(place.draft), spoilt) : undefined;
    if (!this.editor && Number.isInteger(place.level) && place.level > 0) this.levels.go(place.level);
    if (draft && (this.editor || place.editing)) this.#openEditor(draft);
    else if (draft?.hasRed) this.levels.adopt(draft);
  }
}
