import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Content } from '../../../element/ui/widgets.js';
import type { Draft } from '../editor/draft.js';
import type { Vehicle } from '../rules/puzzle.js';
import type { TrafficContext } from './context.js';
import { TRAFFIC_ICONS } from './icons.js';
import type { LibraryEntry } from './puzzle-library.js';

const MAX_NAME_LENGTH = 60;

function strokeOf({ x, y, axis, length }: Vehicle): string {
  return `M${x + 0.5} ${y + 0.5}${axis === 'x' ? 'h' : 'v'}${length - 1}`;
}

function renderThumbnail({ cols, rows, vehicles, walls, hasRed }: Draft): Content {
  const red = vehicles.slice(0, Number(hasRed));
  const others = [
    ...vehicles.slice(red.length).map(strokeOf),
    ...walls.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`),
  ];
  return html`<svg viewBox="0 0 ${cols} ${rows}" aria-hidden="true">
    <path d=${others.join('')}></path><path stroke="#ee3a40" d=${red.map(strokeOf).join('')}></path>
  </svg>`;
}

/** Shows "Your puzzles": the player's drawings and pasted packs, each to open, name or delete. */
export function showLibrary({
  settings,
  puzzles,
  ui,
}: Pick<TrafficContext, 'settings' | 'puzzles' | 'ui'>): void {
  const { localize, widgets, dialogs } = ui;
  const { library } = puzzles;
  const entries = library.entries.filter(({ first }) => first.hasRed || settings.allows('edit'));
  /** Entries are deleted only when the dialog closes, so that a wrong press can be undone. */
  const deleted = new Set<string>();

  function renderEntry(entry: LibraryEntry, index: number): Content {
    const { id, first, count } = entry;
    const isDeleted = deleted.has(id);
    const number = localize('your-puzzle', { number: index + 1, count });
    const open = (): void => {
      deleted.delete(id);
      if (first.hasRed) puzzles.load(library.pack(id) ?? [first]);
      else puzzles.edit(first);
    };
    const rename = ({ target }: Event): void =>
      library.rename(id, (entry.name = (target as HTMLInputElement).value));
    const toggle = (): void => {
      if (!deleted.delete(id)) deleted.add(id);
      ui.requestUpdate();
    };
    return html`<div class=${classMap({ entry: true, deleted: isDeleted })}>
      <button part="button puzzle-choice" aria-label=${entry.name || number} @click=${open}>
        ${renderThumbnail(first)}${count > 1 ? `×${localize.number(count)}` : null}
      </button>
      <input part="field" type="text" maxlength=${MAX_NAME_LENGTH} aria-label=${`${localize('puzzle-name')}, ${number}`}
        placeholder=${localize('puzzle-name')} .value=${entry.name} @input=${rename} />
      ${widgets.button(isDeleted ? 'undo' : 'delete', toggle, isDeleted ? {} : { icon: TRAFFIC_ICONS.clear })}
    </div>`;
  }

  dialogs.show({
    focus: '.library button',
    closed: () => deleted.forEach((id) => library.remove(id)),
    render() {
      const body = html`<div class="library">${repeat(entries, ({ id }) => id, renderEntry)}</div>`;
      return widgets.dialog(localize('yours'), body, widgets.button('close', dialogs.close));
    },
  });
}
