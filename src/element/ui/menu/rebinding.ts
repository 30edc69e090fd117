import { html } from 'lit';
import { commandName, keyName } from '../labels.js';
import type { Content } from '../widgets.js';
import type { Parts } from '../../definition.js';
import { commandOf, type Keys } from '../../input/keyboard.js';
import { line } from './fields.js';

/** The keys that change when one of a command's is replaced. A command that had the new key gets the old one. */
export function rebind(keys: Keys, command: string, old: string | undefined, code: string): Keys {
  const swapped = (codes: (string | undefined)[]): string[] =>
    codes.flatMap((it) => (it === old ? code : it === code ? (old ?? []) : (it as string)));
  const other = commandOf(keys, code) ?? command;
  return { [other]: swapped(keys[other]), [command]: swapped(old ? keys[command] : [old]) };
}

/** Each command with a button for each of its keys, which then waits for the key that is to replace it. */
export function rebinding(
  { settings, input, chrome, choose }: Parts,
  text: (name: string) => string,
): () => Content {
  const { say, widgets } = chrome;
  let awaited: EventTarget | null = null;
  let awaitedName = '';

  function store(change: (own?: Keys) => Keys): void {
    const bindings = settings.values.bindings as Record<string, Keys>;
    choose({ bindings: { ...bindings, [input.keySet]: change(bindings[input.keySet]) } });
  }

  function keyButton(command: string, old?: string): Content {
    const name = `${command} ${old}`;
    const wait = ({ type, target }: Event): void => {
      awaited = type === 'click' ? target : null;
      awaitedName = name;
      // A click gives the focus to the board.
      (awaited as HTMLElement | null)?.focus();
      chrome.invalidate();
    };
    const bind = (event: KeyboardEvent): void => {
      const { code } = event;
      if (awaited !== event.target || /^(Tab|Meta|$)/.test(code)) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      wait(event);
      if (code !== 'Escape') store((own) => ({ ...own, ...rebind(input.keys, command, old, code) }));
    };
    const shown = awaited && awaitedName === name ? text('press-key') : old ? keyName(say, old) : '+';
    return html`<button part="button key" aria-live="polite" .textContent=${shown} @click=${wait} @blur=${wait} @keydown=${bind}></button>`;
  }

  return () => [
    Object.entries(input.keys)
      .filter(([command]) => settings.allows(command === 'redo' ? 'undo' : command))
      .map(([command, codes]) =>
        line(
          commandName(say, command),
          (codes.length ? codes : [undefined]).map((code) => keyButton(command, code)),
        ),
      ),
    widgets.button('reset-keys', () => store(() => ({})), { text: text('reset-keys') }),
  ];
}
