import { LABELS_ADDED } from '../ui/localize.js';
import type { Feature, Parts } from '../definition.js';
import { loadLanguage } from '../ui/language-loader.js';
import { GameError } from '../../core/errors.js';

/** Follows the nearest `lang`, and texts that the page adds. */
export function followLanguage({ presence, chrome, page }: Parts, forget: () => void): Feature {
  const fetchTexts = (): void => {
    loadLanguage(chrome.say.language())?.catch(({ message }: Error) =>
      page.report(new GameError('load-failed', `The language could not be loaded: ${message}`)),
    );
  };
  const changed = (): void => {
    forget();
    fetchTexts();
    chrome.invalidate();
  };
  const observer = new MutationObserver(changed);

  return {
    hear(news): void {
      if (news === 'disconnect') observer.disconnect();
      // Another try, if they could not be fetched.
      if (news === 'start') fetchTexts();
      if (news !== 'connect') return;
      changed();
      presence.listen(window, LABELS_ADDED, changed);
      for (let node: Node | undefined = presence.host; node; node = (node.getRootNode() as ShadowRoot).host)
        observer.observe(node.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    },
  };
}
