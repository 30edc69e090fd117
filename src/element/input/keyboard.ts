import type { ReactiveElement } from 'lit';
import type { Session } from '../controllers/session.js';
import type { Commands, Nav } from './commands.js';
import type { KeyBindings } from './key-bindings.js';
import { learnKey, learnLayout } from './keyboard-layout.js';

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

interface Dependencies {
  session: Session;
  commands: Commands;
  bindings: KeyBindings;
}

/** Whether the focused control has its own use for the key. */
function controlUses(control: Element | null | undefined, code: string): boolean {
  if (control?.matches('button, summary, [type=checkbox]')) return NAV[code] === 'confirm';
  if (control?.matches('[type=range]')) return /^(Arrow|Home|End|Page)/.test(code);
  return !!control?.matches('input, textarea') && code !== 'Escape';
}

/** Turns keys into commands. It listens on the element itself, so keys act only while the focus is inside it. */
export function listenToKeys(host: ReactiveElement, { session, commands, bindings }: Dependencies): void {
  /** The keys that the game has handled. The page gets neither their repeats nor their release. */
  const handled = new Set<string>();

  function sendCommand(event: KeyboardEvent): boolean {
    const { code, key } = event;
    // A modifier is as likely to begin a shortcut, so it may act in a game but never starts one.
    if (/^(Shift|Control|Alt)$/.test(key) && !session.inPlay) return false;
    const nav = NAV[code];
    const name = bindings.commandFor(event) ?? (nav === 'confirm' ? nav : '');
    // The game times its own repeats.
    if (event.repeat) return !!name || handled.has(code);
    // In a page's modal dialog, the first Escape pauses the game and the second closes the dialog.
    const closesPageDialog =
      name === 'pause' &&
      nav === 'cancel' &&
      !['playing', 'countdown'].includes(session.phase) &&
      event.composedPath().some((node) => (node as Element).matches?.('dialog:modal'));
    return commands.hold(code, { name: closesPageDialog ? '' : name, nav });
  }

  /** A modifier that is bound to a command makes no shortcut. */
  function isShortcut(event: KeyboardEvent): boolean {
    const holds = (modifier: string): boolean =>
      event.getModifierState(modifier) &&
      event.key !== modifier &&
      !['Left', 'Right'].some((side) => commands.isHeldBy(modifier + side));
    return event.metaKey || holds('Control') || holds('Alt');
  }

  /** Of the browser's shortcuts, a game takes only Undo and Redo, if it has them. */
  function sendShortcut({ key, shiftKey, altKey }: KeyboardEvent): boolean {
    const name = { z: shiftKey ? 'redo' : 'undo', y: 'redo' }[key.toLowerCase()];
    return !altKey && !!name && name in bindings.keys && commands.send(name);
  }

  function learnName({ code, key = '', shiftKey, altKey }: KeyboardEvent): void {
    if (!altKey && (!shiftKey || /[a-z]/i.test(key)) && learnKey(code, key)) host.requestUpdate();
  }

  function keyDown(event: KeyboardEvent): void {
    const { code } = event;
    // macOS sends no keyup for a key that is released while Command is down.
    if (event.metaKey) commands.releaseAll();
    if (!event.repeat) handled.delete(code);
    if (event.target !== host) {
      // A key that is still down from the game must not type into a field that the page has slotted in.
      if (handled.has(code)) event.preventDefault();
      return;
    }
    if (code === 'Tab') return;
    const shortcut = isShortcut(event);
    if (!controlUses(host.shadowRoot?.activeElement, code)) {
      if (!(shortcut ? sendShortcut(event) : sendCommand(event))) return;
      event.preventDefault();
    } else if (shortcut) return;
    handled.add(code);
    // Slide shows and the like do not look at `defaultPrevented`.
    event.stopPropagation();
  }

  function keyUp(event: KeyboardEvent): void {
    commands.release(event.code);
    if (handled.has(event.code)) event.stopPropagation();
  }

  host.addEventListener('keydown', learnName, true);
  host.addEventListener('keydown', keyDown);
  host.addEventListener('keyup', keyUp);
  learnLayout().then(
    () => host.requestUpdate(),
    // A frame may be refused the layout, which is then learnt key by key.
    () => {},
  );
}
