import { LABELS_ADDED } from '../chrome/say.js';
import type { Feature, Parts } from '../definition.js';

/** Follows the nearest `lang`, and texts that the page adds. */
export function followLanguage({ presence, chrome }: Parts, forget: () => void): Feature {
  const changed = (): void => {
    forget();
    chrome.invalidate();
  };
  const observer = new MutationObserver(changed);

  return {
    hear(news): void {
      if (news === 'disconnect') observer.disconnect();
      if (news !== 'connect') return;
      changed();
      presence.listen(window, LABELS_ADDED, changed);
      for (let node: Node | undefined = presence.host; node; node = (node.getRootNode() as ShadowRoot).host)
        observer.observe(node.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    },
  };
}
