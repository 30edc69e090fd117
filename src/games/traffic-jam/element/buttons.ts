import { html } from 'lit';
import type { ButtonLook, Content } from '../../../element/ui/widgets.js';
import { TRAFFIC_ICONS } from './icons.js';
import type { TrafficParts } from './parts.js';

export const GAP = html`<span class="gap"></span>`;

/** The word of `disallow` that takes a button away, where that is not its own name. */
const WORDS: Record<string, string> = { redo: 'undo', next: 'levels', paste: 'import', open: 'import' };

/** By default it runs the command that it is named after. It works even while a dialog is open, and closes that. */
export function button(
  parts: TrafficParts,
  name: string,
  look: ButtonLook = {},
  run = (): unknown => parts.commands.send(name),
): Content {
  const click = (): void => {
    parts.chrome.dialogs.close();
    run();
  };
  return parts.settings.allows(WORDS[name] ?? name)
    ? parts.chrome.widgets.button(name, click, { icon: TRAFFIC_ICONS[name], ...look })
    : null;
}

export function toolbar(...tools: Content[]): Content {
  return html`<div class="bar tools" part="controls">${tools}</div>`;
}
