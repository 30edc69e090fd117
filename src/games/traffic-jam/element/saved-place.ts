import type { GameError } from '../../../core/errors.js';
import type { OptionTable } from '../../../core/options.js';
import { draftOf, readDraft, type Draft } from '../editor/draft.js';
import { trafficRules } from '../rules/game.js';
import { spellPuzzle } from '../formats/format.js';
import { readCommonText, readSpelt } from '../formats/one-line.js';
import { attempt } from '../../../element/attempt.js';
import type { Parts } from '../../../element/definition.js';
import { saveKey } from '../../../element/storage/keys.js';
import { Shelf } from '../../../element/storage/save-slots.js';
import { fixedSeed } from '../../../element/settings/seeds.js';
import type { Editor } from '../editor/editor.js';
import { isLevel, type Levels } from './levels.js';
import type { Locker } from './puzzle-library.js';

/** Where the player was, as it is stored. docs/formats.md describes it. */
interface Place {
  level: number;
  editing: boolean;
  draft: Draft | null;
  mode?: unknown;
  seed?: unknown;
  own?: string | null;
  pack?: string;
  packLevel?: number;
  midGame?: boolean;
}

type Needs = Pick<Parts, 'settings' | 'saves'>;

/** Keeps the level, the pasted pack and the drawing for the next visit with the same settings. */
export class Bookmark {
  readonly shelf: Shelf;

  #needs: Needs;
  #levels: Levels;
  #locker: Locker;
  #key = '';

  constructor(needs: Needs, levels: Levels, locker: Locker) {
    this.#needs = needs;
    this.#levels = levels;
    this.#locker = locker;
    this.shelf = new Shelf(needs.saves, 'drafts');
  }

  /** Turns to the settings of now, and gives the place that was kept under them. */
  find(): Place | undefined {
    const { values } = this.#needs.settings;
    this.#key = saveKey(trafficRules.options as OptionTable, { ...values, seed: fixedSeed(values.seed) });
    return this.shelf.recall(this.#key) as Place | undefined;
  }

  keep(editor: Editor | null): void {
    const { pageLevel, pasted, own, seed } = this.#levels;
    this.shelf.keep(this.#key, {
      level: pageLevel,
      editing: !!editor,
      draft: editor?.draft ?? (own ? draftOf(readSpelt(own)) : null),
      mode: this.#needs.settings.values.mode,
      seed,
      own,
      pack: pasted?.id,
      packLevel: pasted?.level,
      midGame: editor?.midGame,
    } satisfies Place);
  }

  /** Leads the levels back to a place, as far as the page allows. Gives its drawing, if it has one. */
  returnTo(place: Place, inEditor: boolean): Draft | undefined {
    const [levels, locker] = [this.#levels, this.#locker];
    const { saves, settings } = this.#needs;
    const { level, pack: id = '', packLevel } = place;
    const puzzles = settings.allows('import') && locker.pack(id);
    if (typeof place.seed === 'string') levels.randomSeed = place.seed;
    if (!inEditor && isLevel(level)) levels.go(level);
    if (puzzles && isLevel(packLevel)) {
      levels.pasted = { id, puzzles, level: 1 };
      levels.go(packLevel);
    }
    const bad = (error: GameError): void => saves.fail(`holds a bad puzzle. ${error.message}`);
    const draft = place.draft && attempt(() => readDraft(place.draft), bad);
    if (!draft || !(inEditor || settings.allows('edit') || settings.allows('import'))) return;
    // Data from before there was a locker has it only here.
    if (draft.hasRed && !place.editing) locker.keepPack([draft]);
    const own = place.editing ? readCommonText(String(place.own))?.[0] : draft.hasRed && draft;
    if (own) levels.adopt(spellPuzzle(own));
    return draft;
  }
}
