import type { GameError } from '../../engines/errors.js';
import type { Match } from '../../engines/match.js';
import type { OptionTable, Values } from '../../engines/options.js';
import type { Recording } from '../../engines/recording.js';
import { draftOf, emptyDraft, readDraft, resize, type Draft } from '../../engines/traffic/draft.js';
import type { TrafficEngine } from '../../engines/traffic/engine.js';
import {
  trafficJam,
  type TrafficAction,
  type TrafficOptions,
  type TrafficState,
} from '../../engines/traffic/index.js';
import { copyPuzzle, type Puzzle } from '../../engines/traffic/puzzle.js';
import { formatPuzzle, parsePuzzles, spellPuzzle } from '../../engines/traffic/text/index.js';
import { attempt, fixedSeed } from '../../shell/dealer.js';
import { GameElement } from '../../shell/game-element.js';
import { keepLatest } from '../../shell/memory.js';
import type { SessionEvent } from '../../shell/session.js';
import { Editor } from './editor.js';
import { Levels } from './levels.js';

type TrafficMatch = Match<TrafficOptions, TrafficState, TrafficAction>;

/** Where the player was, as it is stored. */
interface Place {
  level: number;
  editing: boolean;
  draft: Draft | null;
}

/** The part of `<traffic-jam>` that decides which puzzle is on, and whether it is played or edited. */
export abstract class PuzzleElement extends GameElement<TrafficOptions, TrafficState, TrafficAction> {
  /** `edit` opens the editor. `view` is a diagram: the lot alone, with a text description and no tab stop. */
  declare mode: 'play' | 'edit' | 'view';
  /** Generates puzzles from `seed` in place of the built-in pack. */
  declare difficulty: 'easy' | 'medium' | 'hard' | 'expert' | null;

  /** Null unless the puzzle is being edited. @internal */
  editor: Editor | null = null;
  /** @internal */
  readonly levels = new Levels();
  /** The lot on screen only stands in for a puzzle that is being generated. @internal */
  generating = false;
  /** News for the status line, until the lot changes. @internal */
  message = '';

  /** What the last `game-edit` said. Writing that back to `board` does nothing. */
  #edited: string | null | undefined;
  /** Outlives Play, so that whoever tries out a puzzle comes back to it with every edit still to undo. */
  #lastEditor?: Editor;
  /** The game that Edit broke off. It goes on if nothing is edited. */
  #interrupted: { opening: Puzzle; recording: Recording } | null = null;
  #placeKey = '';
  /** The page has just asked for another level than the one at which the player left off. */
  #redirected = false;

  /** The puzzle as it stands, or as it is being edited. */
  override get state(): TrafficState {
    const state = super.state;
    return this.editor ? { ...state, ...copyPuzzle(this.editor.draft) } : state;
  }

  /** The game so far. Null during autoplay, while a puzzle is being generated, and past the format's limits. */
  override get recording(): Recording | null {
    const recording = super.recording;
    return this.generating ? null : recording;
  }

  /** @internal */
  get engine(): TrafficEngine {
    return this.session.match.engine as TrafficEngine;
  }

  /** @internal */
  get hasNextLevel(): boolean {
    const { number, count, own, endless } = this.levels;
    return number < count && (!own || endless);
  }

  /** @internal */
  protected override get realTime(): boolean {
    return false;
  }

  /** @internal */
  override get diagram(): boolean {
    return this.mode === 'view';
  }

  /** @internal */
  protected override get wantsAutoplay(): boolean {
    return this.autoplay && !this.editor;
  }

  /** @internal */
  protected override get resumable(): boolean {
    return !this.editor && !this.diagram && !this.#redirected;
  }

  /** @internal */
  protected override rank({ score }: TrafficMatch): number {
    return -score;
  }

  /** @internal */
  protected override matchOptions(): Values {
    const { puzzle, number, seed } = this.levels;
    return { board: spellPuzzle(puzzle), level: number, seed, speed: this.speed };
  }

  /** @internal */
  protected override applySettings(given: string[], problems: GameError[]): void {
    const { levels } = this;
    const first = !this.session.match;
    const changed = given.filter((name) => name !== 'board' || this.#takeBoard(problems));
    const table = trafficJam.options as OptionTable;
    const newPuzzle = changed.some((name) => table[name] && !table[name].live);
    const newStore = changed.includes('storageKey') && (first || this.session.status === 'ready');
    if (newPuzzle) {
      // An echo of the editor is read only now that it matters. A bad board has been reported already.
      if (!changed.includes('board') && this.board === this.#edited) levels.readBoard(this.board);
      this.#edited = undefined;
      levels.configure(this.settings as Required<TrafficOptions>, problems);
      const editing = changed.includes('mode') ? this.mode === 'edit' : this.editor !== null;
      if (editing) this.#openEditor(this.#draftAfter(changed));
      else this.editor = null;
    }
    this.openMemory();
    if (newPuzzle || newStore)
      this.#returnToPlace(!first && changed.includes('level') && !changed.includes('board'));
    super.applySettings(changed, problems);
    this.#redirected = false;
    if (!newPuzzle && changed.includes('mode')) this.setEditing(this.mode === 'edit');
  }

  /** A saved game has its own puzzle, which Restart should then deal again. @internal */
  protected override resumed(): void {
    const { levels, engine } = this;
    levels.go(engine.level);
    if (levels.wanted) levels.supply(levels.wanted, engine.opening);
    levels.adopt(engine.opening);
  }

  /** Nothing is played in the editor, or on a stand-in. @internal */
  protected override act<Value>(action: (match: TrafficMatch) => Value): Value | undefined {
    return this.editor || this.generating ? undefined : super.act(action);
  }

  /** @internal */
  protected override jumped(): void {
    const { status, match } = this.session;
    const fresh = status === 'ready' && match.options.board === spellPuzzle(this.levels.puzzle);
    if (!fresh) this.editor = null;
    this.generating = fresh && !this.editor && this.levels.wanted !== null;
    this.message = '';
    super.jumped();
  }

  /** @internal */
  protected override hear(event: SessionEvent, extra?: object): void {
    if (event === 'step') {
      this.message = '';
      this.save();
      this.refresh();
    }
    super.hear(event, extra);
  }

  /** @internal */
  protected override encore(): void {
    const { levels, session } = this;
    if (session.source === 'autoplay' && !levels.own) levels.go((levels.number % levels.count) + 1);
    super.encore();
  }

  /** @internal */
  tell(message: string): void {
    this.message = message;
    this.announce(message);
    this.requestUpdate();
  }

  /** Says so if the lot has no red car. @internal */
  needRedCar(): boolean {
    if (this.editor?.draft.hasRed === false) this.tell(this.say('no-red-car'));
    return this.editor?.draft.hasRed !== false;
  }

  /** The editor opens on the position on screen, or on its own puzzle if that is being tried out. @internal */
  setEditing(editing: boolean): void {
    if (editing === !!this.editor || !this.needRedCar()) return;
    const { puzzle, opening, ending } = this.engine;
    const { recording, status } = this.session.match;
    const last = this.#lastEditor;
    const interrupted = this.editor?.canUndo ? null : this.#interrupted;
    const triedOut = last?.draft.hasRed && spellPuzzle(last.draft) === spellPuzzle(opening);
    this.editor = editing && triedOut ? last : null;
    if (this.editor) this.levels.adopt(opening);
    else if (editing) this.#openEditor(draftOf(ending ? opening : puzzle));
    else if (interrupted) this.levels.adopt(interrupted.opening);
    const inProgress = this.session.source === 'player' && (status === 'playing' || status === 'paused');
    this.#interrupted = editing && !triedOut && inProgress && recording ? { opening, recording } : null;
    this.playOn();
    if (editing || !interrupted) return;
    this.restore(interrupted.recording);
    this.resumeFor('player');
  }

  /** @internal */
  goToLevel(level: number): void {
    this.#edited = undefined;
    this.levels.go(level);
    this.playOn();
    this.announce(this.say('level-reached', { count: this.levels.number }));
  }

  /** The player's Restart keeps the puzzle on screen, wherever it came from. @internal */
  restartPuzzle(): void {
    if (this.editor || this.generating) return;
    const { recording } = this;
    // A puzzle that came with a recording stays a guest, which `restart()` sends away.
    if (recording && recording.options.board !== spellPuzzle(this.levels.puzzle)) {
      this.restore({ ...recording, inputs: [], durationMs: 0 });
    } else this.playOn();
    this.announce(`${this.say('restart')}. ${this.say('moves')}: 0`);
  }

  /** Puts away an edited or pasted puzzle, for the page's own. @internal */
  returnToOriginal(): void {
    this.levels.paste(null);
    this.goToLevel(this.level);
  }

  /** Takes pasted, dropped or opened text. If it is bad, the puzzle on screen stays. @internal */
  load(text: string): boolean {
    const puzzles = attempt(
      () => parsePuzzles(text),
      (error) => this.refuse(error),
    );
    if (!puzzles) return false;
    this.notice = '';
    if (!this.editor) this.#edited = undefined;
    if (puzzles.length > 1) this.levels.paste(puzzles);
    if (this.editor) this.editor.commit(draftOf(puzzles[0]));
    else {
      this.levels.adopt(puzzles[0]);
      this.playOn();
    }
    const news = this.say('loaded', { count: puzzles.length });
    // In the editor the status line is for the verdict.
    if (this.editor) this.announce(news);
    else this.tell(news);
    return true;
  }

  /** Reports what the player should see as well. @internal */
  refuse(error: GameError): void {
    this.showError(error);
    this.report(error);
  }

  /** Gives up the game on screen for a fresh one on the puzzle that is now on. @internal */
  protected playOn(): void {
    const { editor, levels } = this;
    this.memory.forgetSaved();
    this.deal('player');
    const draft = editor?.draft ?? (levels.foreign ? draftOf(levels.puzzle) : null);
    const place: Place = { level: levels.number, editing: !!editor, draft };
    this.memory.change(({ drafts }) => keepLatest(drafts, this.#placeKey, place));
  }

  /** Says whether `board` brings a new puzzle. A bad one does not, nor does the echo of an edit. */
  #takeBoard(problems: GameError[]): boolean {
    if (this.board === this.#edited) return false;
    const refused = (error: GameError): void => {
      problems.push(error);
      this.showError(error);
    };
    return !!attempt(() => this.levels.readBoard(this.board), refused);
  }

  /** What the editor holds once settings have changed. A design is kept, unless they name another puzzle. */
  #draftAfter(changed: string[]): Draft {
    const { editor, board, cols, rows } = this;
    const named = changed.includes('board') || changed.includes('level');
    if (editor && !named && editor.draft.vehicles.length + editor.draft.walls.length > 1) {
      const sized = !board && (changed.includes('cols') || changed.includes('rows'));
      return sized ? resize(editor.draft, cols, rows) : editor.draft;
    }
    return board || (editor && changed.includes('level'))
      ? draftOf(this.levels.puzzle)
      : emptyDraft(cols, rows);
  }

  #openEditor(first: Draft): void {
    this.#interrupted = null;
    const editor = new Editor(first, () => {
      // Until the next update, the buttons of an editor that a script has replaced are still there.
      if (editor !== this.editor) return;
      const { draft } = editor;
      if (draft.hasRed) this.levels.adopt(draft);
      this.playOn();
      this.emit('edit', { board: (this.#edited = draft.hasRed ? formatPuzzle(draft) : null) });
    });
    this.editor = this.#lastEditor = editor;
    if (first.hasRed) this.levels.adopt(first);
  }

  /** Brings back the level, and the puzzle being edited, of the last visit with these settings. */
  #returnToPlace(levelChosen: boolean): void {
    this.#placeKey = this.memory.saveKey({ ...this.settings, seed: fixedSeed(this.seed) });
    const place = this.memory.data.drafts[this.#placeKey] as Place | undefined;
    if (!place || this.diagram || !this.memory.persistent) return;
    this.#redirected = levelChosen && place.level !== this.levels.number;
    if (this.#redirected) return;
    const spoilt = (error: GameError): void => this.memory.fail(`holds a bad puzzle. ${error.message}`);
    const draft = place.draft ? attempt(() => readDraft(place.draft), spoilt) : undefined;
    if (!this.editor && Number.isInteger(place.level) && place.level > 0) this.levels.go(place.level);
    if (draft && (this.editor || place.editing)) this.#openEditor(draft);
    else if (draft?.hasRed) this.levels.adopt(draft);
  }
}
