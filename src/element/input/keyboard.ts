import type { Phase } from '../controllers/session.js';
import type { Commands, Nav } from './commands.js';
import { followLetter, learnKey } from './keyboard-layout.js';

/** For each command, the `KeyboardEvent.code` of its keys. A code names a key by its place, in any layout. */
export type Keys = Record<string, string[]>;

const NAV: Record<string, Nav> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Space: 'confirm',
  Escape: 'cancel',
};

/** Players remember these by their letters, and the keys that steer by where they lie. */
const LETTERED = ['pause', 'restart', 'undo', 'redo', 'hint', 'levels'];

/** Own keys replace the defaults of their command, and win over a default that has the same key. */
export function mergeKeys(defaults: Keys, own: Record<string, string | string[]> = {}): Keys {
  const taken = Object.keys(defaults).flatMap((command) => own[command]);
  return Object.fromEntries(
    Object.entries(defaults).map(([command, codes]) => [
      command,
      own[command] ? [own[command]].flat() : codes.filter((code) => !taken.includes(code)),
    ]),
  );
}

/** A game's default keys on the player's keyboard. Where a letter lies on a key that steers, steering wins. */
export function fitLayout(defaults: Keys): Keys {
  const entries = Object.entries(defaults);
  return mergeKeys(
    Object.fromEntries(entries.map(([command, codes]) => [command, codes.map(followLetter)])),
    Object.fromEntries(entries.filter(([command]) => !LETTERED.includes(command))),
  );
}

export function commandOf(keys: Keys, code: string): string | undefined {
  return Object.keys(keys).find((command) => keys[command].includes(code));
}

/** Whether the focused control has its own use for the key. */
function worksControl(control: Element | null | undefined, code: string): boolean {
  if (control?.matches('button, [type=checkbox]')) return NAV[code] === 'confirm';
  if (control?.matches('[type=range]')) return /^(Arrow|Home|End|Page)/.test(code);
  return !!control?.matches('input, textarea') && code !== 'Escape';
}

interface Needs {
  host: HTMLElement;
  commands: Commands;
  session: { phase: Phase; steered: boolean };
  keys(): Keys;
  defaults(): Keys;
  /** A key has turned out to have another name. */
  renamed(): void;
}

/** Listens on the element itself, so keys act only while the focus is inside it. Those that it takes go no further. */
export function listenToKeys({ host, commands, session, keys, defaults, renamed }: Needs): void {
  const taken = new Set<string>();

  function boundTo({ code, key }: KeyboardEvent): string | undefined {
    const bound = keys();
    // Until the layout is known a default is shown by its QWERTY letter, so that letter acts too.
    const shown = `Key${key.toUpperCase()}`;
    const meant = commandOf(bound, shown);
    return commandOf(bound, code) ?? (meant === commandOf(defaults(), shown) ? meant : undefined);
  }

  function take(event: KeyboardEvent): boolean {
    const { code, key } = event;
    // A modifier is as likely to begin a shortcut, so it may act in a game but never starts one.
    if (/^(Shift|Control|Alt)$/.test(key) && !session.steered) return false;
    const nav = NAV[code];
    const name = boundTo(event) ?? (nav === 'confirm' ? nav : '');
    // The game times its own repeats.
    if (event.repeat) return !!name || taken.has(code);
    // In a page's modal dialog, Escape stops the game and then closes the dialog.
    const closes =
      name === 'pause' &&
      nav === 'cancel' &&
      !['playing', 'counting'].includes(session.phase) &&
      event.composedPath().some((node) => (node as Element).matches?.('dialog:modal'));
    return commands.hold(code, { name: closes ? '' : name, nav });
  }

  /** A modifier that is bound to a command makes no shortcut. */
  function isShortcut(event: KeyboardEvent): boolean {
    const holds = (modifier: string): boolean =>
      event.getModifierState(modifier) &&
      event.key !== modifier &&
      !['Left', 'Right'].some((side) => commands.isHeldBy(modifier + side));
    return event.metaKey || holds('Control') || holds('Alt');
  }

  host.addEventListener(
    'keydown',
    ({ code, key = '', shiftKey, altKey }) => {
      if (!altKey && (!shiftKey || /[a-z]/i.test(key)) && learnKey(code, key)) renamed();
    },
    true,
  );
  host.addEventListener('keydown', (event) => {
    const { code } = event;
    // macOS sends no keyup for a key that is released while Command is down.
    if (event.metaKey) commands.letGoAll();
    if (!event.repeat) taken.delete(code);
    // A key that is still down from the game types nothing into the page's field.
    if (event.target !== host) return void (taken.has(code) && event.preventDefault());
    if (code === 'Tab' || isShortcut(event)) return;
    if (!worksControl(host.shadowRoot?.activeElement, code)) {
      if (!take(event)) return;
      event.preventDefault();
    }
    taken.add(code);
    // Slide shows and the like do not look at `defaultPrevented`.
    event.stopPropagation();
  });
  host.addEventListener('keyup', (event) => {
    commands.letGo(event.code);
    if (taken.has(event.code)) event.stopPropagation();
  });
}
