import { html } from 'lit';
import type { Vehicle } from '../rules/puzzle.js';
import { readCommonText } from '../formats/one-line.js';
import type { Content } from '../../../element/ui/widgets.js';
import type { TrafficParts } from './parts.js';

function stroke({ x, y, axis, length }: Vehicle): string {
  return `M${x + 0.5} ${y + 0.5}${axis === 'x' ? 'h' : 'v'}${length - 1}`;
}

/** Shows the player's drawings and pasted packs, the newest first, each by a picture of its first puzzle. */
export function showYours({ workshop, chrome: { say, widgets, dialogs } }: TrafficParts): void {
  const { locker } = workshop;
  const choices = Object.entries(locker.packs)
    .reverse()
    .map(([id, text], index): Content => {
      const lines = String(text).split('\n');
      const [first] = readCommonText(lines[0]) ?? [];
      if (!first) return null;
      const [red, ...others] = first.vehicles;
      const open = (): void => workshop.load(locker.pack(id) ?? [first]);
      return html`<button part="button puzzle-choice" aria-label=${say('your-puzzle', { number: index + 1, count: lines.length })} @click=${open}>
        <svg viewBox="0 0 ${first.cols} ${first.rows}"><path d=${others.map(stroke).join('')}></path><path stroke="#ee3a40" d=${stroke(red)}></path></svg>
        ${lines.length > 1 ? `×${say.number(lines.length)}` : null}
      </button>`;
    });
  const body = html`<div class="picker yours">${choices}</div>`;
  dialogs.show({
    render: () => widgets.dialog(say('yours'), body, widgets.button('close', dialogs.close), 'wide'),
    focus: '.yours button',
  });
}
