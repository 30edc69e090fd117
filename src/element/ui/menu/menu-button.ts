import type { CSSResult } from 'lit';
import { adoptSheets } from '../adopt-styles.js';
import type { Content } from '../widgets.js';
import type { Feature, Parts } from '../../definition.js';
import { Late } from '../../late.js';

const MENU = new Late(() => import('./menu.js'));
const MENU_ICON = 'M5 7h14M5 12h14M5 17h14';

/** The menu pauses a game against the clock, so it has to wait where pausing is not allowed. */
function mustWait({ settings, session, view }: Parts): boolean {
  return !!view.realTime && !settings.allows('pause') && (session.steered || session.phase === 'counting');
}

export function menuButton(parts: Parts): Content {
  const { commands, chrome } = parts;
  const look = { icon: MENU_ICON, disabled: mustWait(parts) };
  return parts.settings.allows('menu')
    ? chrome.widgets.button('menu', () => commands.send('menu'), look)
    : null;
}

/** The menu's button and command. */
export function menuFeatures(parts: Parts): Feature[] {
  const { session, presence, chrome, page, view } = parts;
  const styles: CSSResult[] = [];

  function adopt(): void {
    const root = presence.host.shadowRoot as ShadowRoot;
    const before = [...root.adoptedStyleSheets];
    adoptSheets(root, styles);
    root.adoptedStyleSheets = [...before, ...root.adoptedStyleSheets];
  }

  const menu: Feature = {
    hud: () => menuButton(parts),
    hear(news): void {
      if (news === 'connect') adopt();
      // A script has set the game going behind the menu.
      if ((news === 'start' || news === 'resume') && view.realTime && session.steered) chrome.dialogs.close();
    },
    command({ name, pad }): true | undefined {
      // A pad's Start has nothing to pause before a game or after it.
      const start = name === 'pause' && pad && (session.status === 'ready' || session.status === 'over');
      if (!(start || name === 'menu') || !parts.settings.allows('menu')) return;
      page.need(MENU, ({ menuStyles, openMenu }) => {
        if (!styles.includes(menuStyles)) {
          styles.push(menuStyles);
          adopt();
        }
        if (!mustWait(parts)) openMenu(parts);
      });
      return true;
    },
  };
  return [menu];
}
