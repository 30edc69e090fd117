import type { Fullscreen } from '../controllers/fullscreen.js';
import type { Session } from '../controllers/session.js';
import type { Commands } from '../input/commands.js';
import type { Settings } from '../settings/settings.js';
import type { Store } from '../storage/store.js';
import { ICONS } from './icons.js';
import type { Ui } from './ui.js';
import type { Content } from './widgets.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  commands: Commands;
  store: Store;
  fullscreen: Fullscreen;
  ui: Ui;
}

/** The menu pauses a game against the clock, so it has to wait where pausing is not allowed. */
export function menuMustWait(settings: Settings, session: Session): boolean {
  return session.match.game.realTime && !settings.allows('pause') && session.active;
}

/** The buttons that several bars and cards share. One that the page disallows renders nothing. */
export class Buttons {
  #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  pause(): Content {
    const { status } = this.#dependencies.session;
    if (status === 'paused') return this.#command('pause', { icon: ICONS.play }, 'resume');
    return this.#command('pause', { icon: ICONS.pause, disabled: status !== 'playing' });
  }

  restart(): Content {
    return this.#command('restart', {
      icon: ICONS.restart,
      disabled: this.#dependencies.session.status === 'ready',
    });
  }

  menu(): Content {
    const { settings, session } = this.#dependencies;
    return this.#command('menu', { icon: ICONS.menu, disabled: menuMustWait(settings, session) });
  }

  fullscreen(): Content {
    const { fullscreen, ui } = this.#dependencies;
    const label = ui.localize(fullscreen.active ? 'exit-fullscreen' : 'fullscreen');
    return this.#command('fullscreen', { icon: fullscreen.active ? ICONS.shrink : ICONS.expand, label });
  }

  mute({ withText = false } = {}): Content {
    const { settings, store, ui } = this.#dependencies;
    const { muted } = store.data;
    const toggle = (): void => {
      store.change((data) => (data.muted = !muted));
      ui.requestUpdate();
    };
    const text = withText ? ui.localize('mute') : undefined;
    const options = { icon: muted ? ICONS.muted : ICONS.sound, text, pressed: muted };
    return settings.values.sound ? ui.widgets.button('mute', toggle, options) : null;
  }

  #command(command: string, options: object, name = command): Content {
    const { settings, commands, ui } = this.#dependencies;
    return settings.allows(command) ? ui.widgets.button(name, () => commands.send(command), options) : null;
  }
}
