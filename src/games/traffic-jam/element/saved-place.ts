import type { OptionTable } from '../../../core/options.js';
import { attempt } from '../../../element/attempt.js';
import { fixedSeed } from '../../../element/settings/seeds.js';
import type { Settings } from '../../../element/settings/settings.js';
import { saveKey } from '../../../element/storage/keys.js';
import type { Store } from '../../../element/storage/store.js';
import type { TabStore } from '../../../element/storage/tab-store.js';
import { draftOf, readDraft, type Draft } from '../editor/draft.js';
import type { Editor } from '../editor/editor.js';
import { spellPuzzle } from '../formats/format.js';
import { readSpelt } from '../formats/one-line.js';
import { trafficRules } from '../rules/game.js';
import { isLevel, type Levels } from './levels.js';
import type { PuzzleLibrary } from './puzzle-library.js';

/** Where the player was, as it is stored. docs/formats.md describes it. */
export interface Place {
  level: number;
  editing: boolean;
  draft: Draft | null;
  mode?: unknown;
  seed?: unknown;
  own?: string | null;
  pack?: string;
  packLevel?: number;
  midGame?: boolean;
  helped?: unknown;
}

interface Dependencies {
  settings: Settings;
  store: Store;
  tab: TabStore;
  levels: Levels;
  library: PuzzleLibrary;
}

/** Keeps the level, the pasted pack and the drawing for a reload, and for the next visit with the same settings. */
export class SavedPlace {
  #dependencies: Dependencies;
  #key = '';

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  /** Switches to the present settings, and returns the place that is stored under them: this tab's, or else the latest. */
  find(): Place | undefined {
    const { settings, store, tab } = this.#dependencies;
    const { values } = settings;
    this.#key = saveKey(trafficRules.options as OptionTable, { ...values, seed: fixedSeed(values.seed) });
    if (store.key === null) return;
    store.refresh();
    // A slot is named by the settings, alone or followed by `@` and the element's seat.
    const slots = Object.keys(store.data.drafts).filter((slot) => slot.split('@')[0] === this.#key);
    const slot =
      slots.findLast((it) => `${it}.`.startsWith(`${this.#slot}.`)) ??
      slots.findLast((it) => !/@(?!0\b)/.test(it));
    return (tab.section('places')[this.#key] ?? store.data.drafts[slot ?? '']) as Place | undefined;
  }

  save(editor: Editor | null, helped: string[]): void {
    const { settings, store, tab, levels } = this.#dependencies;
    const { pageLevel, pasted, own, seed } = levels;
    if (store.key === null) return;
    const place: Place = {
      level: pageLevel,
      editing: !!editor,
      draft: editor?.draft ?? (own ? draftOf(readSpelt(own)) : null),
      mode: settings.values.mode,
      seed,
      own,
      pack: pasted?.id,
      packLevel: pasted?.level,
      midGame: editor?.midGame,
      helped: helped.length ? helped : undefined,
    };
    store.put('drafts', { [this.#slot]: place });
    tab.put('places', { [this.#key]: place });
  }

  /** Takes the levels back to a place, as far as the page allows. Returns the place's drawing, if it has one. */
  restore(place: Place, inEditor: boolean): Draft | undefined {
    const { settings, store, levels, library } = this.#dependencies;
    const { level, pack: id = '', packLevel } = place;
    const puzzles = settings.allows('import') && library.pack(id);
    if (typeof place.seed === 'string') levels.randomSeed = place.seed;
    if (!inEditor && isLevel(level)) levels.go(level);
    if (puzzles && isLevel(packLevel)) {
      levels.pasted = { id, puzzles, level: 1 };
      levels.go(packLevel);
    }
    const draft =
      place.draft &&
      attempt(
        () => readDraft(place.draft),
        ({ message }) => store.fail(`holds a bad puzzle. ${message}`),
      );
    if (!draft || !(inEditor || settings.allows('edit') || settings.allows('import'))) return;
    // Version 0.1.0 stored no `mode`, and had no library.
    if (draft.hasRed && !place.editing && place.mode === undefined) library.addPack([draft]);
    const own = place.editing
      ? place.own && attempt(() => readSpelt(String(place.own)))
      : draft.hasRed && draft;
    if (own) levels.adopt(spellPuzzle(own));
    return draft;
  }

  get #slot(): string {
    return `${this.#key}@${this.#dependencies.tab.seat.name}`;
  }
}
