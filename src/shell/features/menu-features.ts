import type { CSSResult } from 'lit';
import { adoptSheets } from '../chrome/sheets.js';
import type { Content } from '../chrome/widgets.js';
import type { Feature, Parts } from '../definition.js';
import { Late } from '../late.js';
import { cardStyles } from './card-styles.js';

const MENU = new Late(() => import('../menu/menu.js'));
const MENU_ICON = 'M5 7h14M5 12h14M5 17h14';

/** The menu pauses a game against the clock, so it has to wait where pausing is not allowed. */
function mustWait({ settings, session, view }: Parts): boolean {
  return !!view.realTime && !settings.allows('pause') && (session.steered || session.phase === 'counting');
}

export function menuButton(parts: Parts): Content {
  const { settings, commands, chrome } = parts;
  const look = { icon: MENU_ICON, disabled: mustWait(parts) };
  return settings.allows('menu') ? chrome.widgets.button('menu', () => commands.send('menu'), look) : null;
}

function menu(parts: Parts): Feature {
  const { session, presence, commands, chrome, page, view } = parts;
  const styles = new Set([cardStyles]);

  function adopt(added: CSSResult[]): void {
    const root = presence.host.shadowRoot as ShadowRoot;
    const before = [...root.adoptedStyleSheets];
    adoptSheets(root, added);
    root.adoptedStyleSheets = [...before, ...root.adoptedStyleSheets];
  }

  return {
    hud: () => menuButton(parts),
    hear(news): void {
      if (news === 'connect') adopt([...styles]);
      // A script has set the game going behind the menu.
      if ((news === 'start' || news === 'resume') && view.realTime && session.steered) chrome.dialogs.close();
    },
    command({ name, pad }): boolean | undefined {
      // A pad's Start has nothing to pause before a game or after it.
      if (name === 'pause' && pad && (session.status === 'ready' || session.status === 'over'))
        return commands.send('menu');
      if (name !== 'menu') return;
      page.need(MENU, ({ menuStyles, openMenu }) => {
        if (!styles.has(menuStyles)) adopt([menuStyles]);
        styles.add(menuStyles);
        if (!mustWait(parts)) openMenu(parts);
      });
      return true;
    },
  };
}

/** WebKit starts sound only during a gesture, and a game's first sound seldom falls into one. */
function wakeSound({ presence, chrome }: Parts): Feature {
  return {
    hear(news): void {
      if (news !== 'connect') return;
      for (const type of ['keydown', 'pointerup', 'touchend'])
        presence.listen(presence.host, type, () => chrome.chime([]), true);
    },
  };
}

/** What every game has for its player besides the game. */
export function menuFeatures(parts: Parts): Feature[] {
  return [menu(parts), wakeSound(parts)];
}
