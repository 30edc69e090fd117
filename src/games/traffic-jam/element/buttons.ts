import { html } from 'lit';
import type { ButtonOptions, Content } from '../../../element/ui/widgets.js';
import type { TrafficContext } from './context.js';
import { TRAFFIC_ICONS } from './icons.js';

/** Pushes the buttons after it to the end of their bar. */
export const GAP = html`<span class="gap"></span>`;

/** The word of `disallow` that removes a button, where that is not the button's own name. */
const DISALLOWED_AS: Record<string, string> = {
  redo: 'undo',
  next: 'levels',
  paste: 'import',
  open: 'import',
};

/** A button with its icon. By default it sends the command that it is named after. */
export function toolButton(
  { settings, commands, ui }: Pick<TrafficContext, 'settings' | 'commands' | 'ui'>,
  name: string,
  options: ButtonOptions = {},
  click = (): unknown => commands.send(name),
): Content {
  return settings.allows(DISALLOWED_AS[name] ?? name)
    ? ui.widgets.button(name, click, { icon: TRAFFIC_ICONS[name], ...options })
    : null;
}

export function toolbar(...tools: Content[]): Content {
  return html`<div class="bar tools" part="controls">${tools}</div>`;
}
