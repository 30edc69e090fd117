import type { Feature, Parts } from '../definition.js';
import type { Command, Nav } from './commands.js';
import { connectedPads } from './pads.js';
import { Stick } from './stick.js';

const NAV: Record<number, Nav> = { 0: 'confirm', 1: 'cancel', 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const D_PAD = 12;
/** What either player may ask for. */
const SHARED = ['', 'confirm', 'pause', 'restart'];

/** Gamepads send no events, so they are polled: but only while one is connected and may steer this game. */
export function gamepads({ settings, session, presence, commands, view }: Parts): Feature {
  const sticks: Record<string, Stick> = {};
  let down = new Map<string, Command>();
  /** Asking for pads is costly, so once there are none it waits for news. */
  let seeking = true;

  function pressedOn(pad: Gamepad): number[] {
    const pressed = pad.buttons.flatMap((button, i) => (button.pressed ? [i] : []));
    const way = (sticks[`${pad.index} ${pad.id}`] ??= new Stick()).read(pad);
    return way < 0 ? pressed : [...pressed, D_PAD + way];
  }

  /** Says whether to poll again. In a game for two, the second pad's actions are spelt like `2:left`. */
  function poll(): boolean {
    const choice = presence.seen && !view.diagram?.() ? settings.values.gamepad : 'off';
    const listening = choice === 'auto' ? presence.focused : choice !== 'off';
    const pads = listening ? connectedPads() : [];
    const first = pads.find(({ index }) => choice === 'auto' || choice === index);
    const second = session.options.rival === 'human' && pads.find((pad) => pad !== first);
    const heard = pads.filter((pad) => choice === 'auto' || pad === first || pad === second);
    const before = down;
    down = new Map();
    for (const pad of heard) {
      for (const button of pressedOn(pad)) {
        const plain = view.pad()[button] ?? '';
        const name = pad === second && !SHARED.includes(plain) ? `2:${plain}` : plain;
        down.set(`pad ${pad.index} ${button}`, { name, nav: NAV[button], pad: true });
      }
    }
    for (const holder of before.keys()) if (!down.has(holder)) commands.letGo(holder);
    for (const [holder, command] of down) if (!before.has(holder)) commands.hold(holder, command);
    return heard.length > 0;
  }

  return {
    hear(news): void {
      seeking ||= news === 'pad' || news === 'focus' || news === 'sight' || news === 'settings';
    },
    frame(): number {
      seeking &&= poll();
      return seeking ? 0 : Infinity;
    },
  };
}
