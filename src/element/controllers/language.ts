import type { ReactiveController, ReactiveElement } from 'lit';
import { GameError } from '../../core/errors.js';
import { loadLanguage } from '../ui/language-loader.js';
import { canonicalLanguage } from '../ui/language-tags.js';
import { LABELS_ADDED } from '../ui/localize.js';

/** The language may be declared outside the shadow trees that the element is in. */
function languageAt(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const declared = element.closest('[lang]')?.getAttribute('lang');
  return declared == null && host ? languageAt(host) : canonicalLanguage(declared ?? '');
}

/** Follows the nearest `lang`, and the texts that the page adds. */
export class LanguageController implements ReactiveController {
  #host: ReactiveElement;
  #failed: (error: GameError) => void;
  #language?: string;
  #observer = new MutationObserver(() => this.#changed());

  constructor(host: ReactiveElement, failed: (error: GameError) => void) {
    this.#host = host;
    this.#failed = failed;
    host.addController(this);
  }

  get language(): string {
    return (this.#language ??= languageAt(this.#host));
  }

  hostConnected(): void {
    addEventListener(LABELS_ADDED, this.#changed);
    for (let node: Node | undefined = this.#host; node; node = (node.getRootNode() as ShadowRoot).host) {
      this.#observer.observe(node.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.#changed();
  }

  hostDisconnected(): void {
    removeEventListener(LABELS_ADDED, this.#changed);
    this.#observer.disconnect();
  }

  /** Under `loader.js`, fetches the texts if they are not here. */
  load(): void {
    loadLanguage(this.language).catch(({ message }: Error) =>
      this.#failed(new GameError('load-failed', `The language could not be loaded: ${message}`)),
    );
  }

  #changed = (): void => {
    this.#language = undefined;
    this.load();
    this.#host.requestUpdate();
  };
}
