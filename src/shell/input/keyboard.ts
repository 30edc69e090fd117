import type { Commands, Nav } from './commands.js';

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

/** A page's keys replace the defaults of their command, and win over a default that has the same key. */
export function mergeKeys(defaults: Keys, own: Record<string, string | string[]>): Keys {
  const taken = Object.values(own).flat();
  return Object.fromEntries(
    Object.entries(defaults).map(([command, codes]) => [
      command,
      own[command] ? [own[command]].flat() : codes.filter((code) => !taken.includes(code)),
    ]),
  );
}

/** Listens on the element itself, so keys act only while the focus is inside it. */
export function listenToKeys(
  host: HTMLElement,
  commands: Commands,
  keys: () => Keys,
  playing: () => boolean,
): void {
  host.addEventListener('keydown', (event) => {
    const { code } = event;
    // macOS sends no keyup for a key that is released while Command is down.
    if (event.metaKey) commands.letGoAll();
    if (event.target !== host || event.ctrlKey || event.metaKey || event.altKey || code === 'Tab') return;
    // Shift is as likely to be the start of Shift+Tab, so it may act in a game but never starts one.
    if (event.key === 'Shift' && !playing()) return;

    const nav = NAV[code];
    const focused = host.shadowRoot?.activeElement?.localName;
    // Form controls keep the keys that work them.
    if (focused === 'textarea' ? nav !== 'cancel' : focused === 'button' && nav === 'confirm') return;
    if (focused === 'input' && /^(Arrow|Home|End|Page)/.test(code)) return;

    const [bound] = Object.entries(keys()).find(([, codes]) => codes.includes(code)) ?? [];
    const name = bound ?? (nav === 'confirm' ? nav : '');
    // The game times its own repeats.
    if (event.repeat ? bound || commands.isHeldBy(code) : commands.hold(code, { name, nav }))
      event.preventDefault();
  });
  host.addEventListener('keyup', ({ code }) => commands.letGo(code));
}
