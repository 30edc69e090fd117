import { ICONS } from '../ui/icons.js';
import type { Feature, Parts } from '../definition.js';

/** Marks an element that fills the viewport without the Fullscreen API, which iPhones lack. */
const SPREAD = 'data-fullscreen';

/** The element itself goes full screen, and so keeps the focus, its slots and its place in sight. */
export function fullscreen({ presence, settings, chrome }: Parts): Feature {
  const { host } = presence;
  const isSpread = (): boolean => host.hasAttribute(SPREAD);
  const isNative = (): boolean => (host.getRootNode() as Document).fullscreenElement === host;

  function changed(): void {
    host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    chrome.invalidate();
  }

  /** The top layer escapes the page's transforms and stacking. Without popovers, a fixed position has to do. */
  function spread(on: boolean): void {
    host.toggleAttribute(SPREAD, on);
    host.popover = on ? 'manual' : null;
    if (on) host.showPopover?.();
    changed();
  }

  function toggle(): void {
    if (isSpread()) spread(false);
    else if (isNative()) void host.ownerDocument.exitFullscreen();
    else if (host.requestFullscreen) host.requestFullscreen().catch(() => spread(true));
    else spread(true);
  }

  host.addEventListener('fullscreenchange', changed);
  // Escape leaves, as it does under the API.
  host.addEventListener('keydown', ({ key }) => key === 'Escape' && isSpread() && spread(false));
  return {
    command({ name }): true | undefined {
      if (name !== 'fullscreen') return;
      toggle();
      return true;
    },
    hear(news): void {
      if (news === 'disconnect' && isSpread()) spread(false);
    },
    hud() {
      const full = isSpread() || isNative();
      const label = chrome.say(full ? 'exit-fullscreen' : 'fullscreen');
      const look = { icon: full ? ICONS.shrink : ICONS.expand, label };
      return settings.allows('fullscreen') ? chrome.widgets.button('fullscreen', toggle, look) : null;
    },
  };
}
