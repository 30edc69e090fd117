import { html } from 'lit';
import type { Values } from '../../../core/options.js';
import { allowsCommand } from '../../input/command-gate.js';
import type { Keys } from '../../input/controls.js';
import { commandOf, type KeyBindings } from '../../input/key-bindings.js';
import type { Settings } from '../../settings/settings.js';
import { commandName, keyName } from '../key-names.js';
import type { Ui } from '../ui.js';
import type { Content } from '../widgets.js';
import { row } from './fields.js';

interface Dependencies {
  settings: Settings;
  bindings: KeyBindings;
  ui: Ui;
  choose(choices: Values): void;
}

/** The keys that change when one of a command's keys is replaced. A command that had the new key gets the old one. */
function rebind(keys: Keys, command: string, old: string | undefined, code: string): Keys {
  const swapped = (codes: (string | undefined)[]): string[] =>
    codes.flatMap((it) => (it === old ? code : it === code ? (old ?? []) : (it as string)));
  const other = commandOf(keys, code) ?? command;
  return { [other]: swapped(keys[other]), [command]: swapped(old ? keys[command] : [old]) };
}

/** The keys in the menu. Each is a button, which waits for the key that is to replace it. */
export class Rebinding {
  #dependencies: Dependencies;
  /** The button that waits for a key. `refusal` says why the last key was not taken. */
  #waiting: { command: string; old?: string; refusal?: string } | null = null;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  render(unusedCommands: string[] = []): Content {
    const { settings, bindings, ui } = this.#dependencies;
    const rows = Object.entries(bindings.keys)
      .filter(([command]) => allowsCommand(settings, command) && !unusedCommands.includes(command))
      .map(([command, codes]) => {
        // Keys with one name, such as both Shift keys, are shown once.
        const names = codes.map((code) => keyName(ui.localize, code));
        const shown = codes.length ? codes.filter((_, i) => names.indexOf(names[i]) === i) : [undefined];
        return row(
          commandName(ui.localize, command),
          shown.map((code) => this.#renderKey(command, code)),
        );
      });
    return [rows, ui.widgets.button('reset-keys', () => this.#store({}))];
  }

  #renderKey(command: string, old?: string): Content {
    const { localize } = this.#dependencies.ui;
    const waiting = this.#waiting?.command === command && this.#waiting.old === old ? this.#waiting : null;
    const name = old ? keyName(localize, old) : '+';
    return html`<button
      part="button key"
      aria-live="polite"
      .textContent=${waiting ? (waiting.refusal ?? localize('press-key')) : name}
      @click=${(): void => this.#wait({ command, old })}
      @blur=${(): unknown => waiting && this.#waiting === waiting && this.#wait(null)}
      @keydown=${(event: KeyboardEvent): unknown => this.#waiting && this.#bind(event, command, old)}
    ></button>`;
  }

  #wait(waiting: { command: string; old?: string; refusal?: string } | null): void {
    this.#waiting = waiting;
    this.#dependencies.ui.requestUpdate();
  }

  #bind(event: KeyboardEvent, command: string, old?: string): void {
    const { settings, bindings, ui } = this.#dependencies;
    const { code } = event;
    if (/^(Tab|Meta|$)/.test(code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (code === 'Escape') return this.#wait(null);
    const changed = rebind(bindings.keys, command, old, code);
    const leftWithout = Object.keys(changed).find((name) => !changed[name].length);
    if (leftWithout) {
      const refusal = ui.localize('key-needed', { command: commandName(ui.localize, leftWithout) });
      return this.#wait({ command, old, refusal });
    }
    this.#wait(null);
    this.#store({
      ...(settings.values.bindings as Record<string, Keys>)[bindings.scheme().name],
      ...changed,
    });
  }

  #store(keys: Keys): void {
    const { settings, bindings, choose } = this.#dependencies;
    choose({ bindings: { ...(settings.values.bindings as object), [bindings.scheme().name]: keys } });
  }
}
