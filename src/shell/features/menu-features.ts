import { GameError } from '../../engines/errors.js';
import { adoptSheets } from '../chrome/sheets.js';
import type { Content } from '../chrome/widgets.js';
import type { Feature, Parts } from '../definition.js';
import { Late } from '../late.js';
import { cardStyles } from './card-styles.js';

const MENU = new Late(() => import('../menu/menu.js'));
const MENU_ICON = 'M5 7h14M5 12h14M5 17h14';

function hasMenu({ settings }: Parts): boolean {
  return !MENU.absent && settings.allows('menu');
}

/** The menu pauses a game against the clock, so it has to wait where pausing is not allowed. */
function mustWait({ settings, session, view }: Parts): boolean {
  return !!view.realTime && !settings.allows('pause') && (session.steered || session.phase === 'counting');
}

export function menuButton(parts: Parts): Content {
  const { commands, chrome } = parts;
  const look = { icon: MENU_ICON, disabled: mustWait(parts) };
  return hasMenu(parts) ? chrome.widgets.button('menu', () => commands.send('menu'), look) : null;
}

/** The menu's button and command, and what else every game has for its player. */
export function menuFeatures(parts: Parts): Feature[] {
  const { settings, session, presence, chrome, page, view } = parts;
  const styles = [cardStyles];
  let refusedChoices = '';

  function adopt(): void {
    const root = presence.host.shadowRoot as ShadowRoot;
    const before = [...root.adoptedStyleSheets];
    adoptSheets(root, styles);
    root.adoptedStyleSheets = [...before, ...root.adoptedStyleSheets];
  }

  const menu: Feature = {
    hud: () => menuButton(parts),
    hear(news): void {
      if (news === 'connect') {
        adopt();
        // WebKit starts sound only during a gesture, and a game's first sound seldom falls into one.
        for (const type of ['keydown', 'pointerup', 'touchend'])
          presence.listen(presence.host, type, () => chrome.chime([]), true);
      }
      // A script has set the game going behind the menu.
      if ((news === 'start' || news === 'resume') && view.realTime && session.steered) chrome.dialogs.close();
      if (news !== 'settings' || !MENU.absent || settings.page.choices === refusedChoices) return;
      refusedChoices = settings.page.choices as string;
      if (refusedChoices)
        page.report(new GameError('bad-option', 'choices needs loader.js or arcade-elements.js'));
    },
    command({ name, pad }): true | undefined {
      // A pad's Start has nothing to pause before a game or after it.
      const start = name === 'pause' && pad && (session.status === 'ready' || session.status === 'over');
      if (!(start || name === 'menu') || !hasMenu(parts)) return;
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
