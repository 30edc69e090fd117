import type { Controls } from './controls.js';

/** For each command, the `KeyboardEvent.code` of its keys. A code names a key by its place, in any layout. */
export type Keys = Record<string, string[]>;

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
  controls: Controls,
  keys: () => Keys,
  playing: () => boolean,
): void {
  host.addEventListener('keydown', (event) => {
    const { code } = event;
    // macOS sends no keyup for a key that is released while Command is down.
    if (event.metaKey) controls.letGoAll();
    if (event.target !== host || event.ctrlKey || event.metaKey || event.altKey || code === 'Tab') return;
    // Shift is as likely to be the start of Shift+Tab, so it may act in a game but never starts one.
    if (event.key === 'Shift' && !playing()) return;

    const confirms = /^(Space|(Numpad)?Enter)$/.test(code);
    const focused = host.shadowRoot?.activeElement?.localName;
    if (focused === 'textarea' ? code !== 'Escape' : focused === 'button' && confirms) return;
    if (focused === 'input' && /^(Arrow|Home|End|Page)/.test(code)) return;

    const [command] = Object.entries(keys()).find(([, codes]) => codes.includes(code)) ?? [];
    // The game times its own repeats.
    const handled = event.repeat
      ? command || controls.has(code)
      : (command && controls.hold(code, command)) || (confirms && controls.hold(code, 'confirm'));
    if (handled) event.preventDefault();
  });
  host.addEventListener('keyup', ({ code }) => controls.letGo(code));
}
