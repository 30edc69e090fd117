import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ICONS } from '../../element/ui/icons.js';
import type { Localize } from '../../element/ui/labels.js';
import type { Content, Widgets } from '../../element/ui/widgets.js';
import type { Standing } from '../contests/messages.js';
import type { BoardView } from './board-feed.js';

const BIN = 'M5 7h14M10 4h4M7 7l1 13h8l1-13';

interface TableContext {
  localize: Localize;
  widgets: Widgets;
  /** Missing if the game is not on this page. */
  watch?(entry: Standing): void;
  remove(entry: Standing): void;
}

export function nameOf({ name }: Standing, localize: Localize): string {
  return name ?? localize('anonymous');
}

function renderRow(
  entry: Standing,
  view: BoardView,
  { localize, widgets, watch, remove }: TableContext,
): Content {
  const own = entry.id === view.own?.id;
  const name = nameOf(entry, localize);
  const result =
    view.info.ranking === 'fastest'
      ? localize.time(entry.durationMs, 3)
      : localize.number(entry.score, entry.score % 1 ? 2 : 0);
  const watchLook = { icon: ICONS.watch, label: localize('watch-run', { name }) };
  return html`<tr part=${own ? 'row own' : 'row'} aria-current=${own}>
    <td class="rank" part="rank" data-rank=${entry.rank}><span .textContent=${localize.number(entry.rank)}></span></td>
    <th scope="row" part="name">
      <bdi translate="no" ?data-anonymous=${!entry.name} .textContent=${name}></bdi>
      ${own ? html`<span class="you" .textContent=${localize('you')}></span>` : null}
    </th>
    <td class="result" part="result" .textContent=${result}></td>
    <td class="actions"><div>
      ${own ? widgets.button('remove-entry', () => remove(entry), { icon: BIN }) : null}
      ${watch ? widgets.button('watch', () => watch(entry), watchLook) : null}
    </div></td>
  </tr>`;
}

export function renderTable(view: BoardView, context: TableContext): Content {
  const { localize } = context;
  const { ranking, game } = view.info;
  const resultLabel = ranking === 'fastest' ? 'time' : game === 'traffic-jam' ? 'move-count' : 'score';
  const rows = (entries: Standing[]): unknown =>
    repeat(
      entries,
      ({ id }) => id,
      (entry) => renderRow(entry, view, context),
    );
  return html`<table part="table" aria-labelledby="heading">
    <thead>
      <tr>
        <th scope="col" class="rank" .textContent=${localize('rank')}></th>
        <th scope="col" .textContent=${localize('player')}></th>
        <th scope="col" class="result" .textContent=${localize(resultLabel)}></th>
        <td></td>
      </tr>
    </thead>
    <tbody>${rows(view.entries)}</tbody>
    ${view.around.length ? html`<tbody ?data-gap=${view.hasGap}>${rows(view.around)}</tbody>` : null}
  </table>`;
}
