import { create } from './dom.js';
import { scriptTag } from './embed-code.js';

/** Enough of HTML, CSS and JavaScript for the samples here. Each group is named for its class in the styles. */
const TOKENS =
  /(?<comment>(?<!\S)\/\/ .*|<!--.*?-->)|(?<string>"[^"]*"|(?<!\w)'[^'\n]*')|(?<keyword><\/?[\w-]+|>|\b(?:import|const)\b|from(?= '))|(?<name>[a-z-][\w-]*(?==|: ))|[\w-]+|[^]/g;

function highlight(text) {
  return Array.from(text.matchAll(TOKENS), ({ 0: token, groups }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? create('span', { class: kind }, token) : token;
  });
}

let pageSource;

/** What this page's source has between `<!-- NAME -->` and `<!-- /NAME -->`. The DOM has lost its spelling. */
async function markupOf(name) {
  pageSource ??= fetch(location.href).then((response) => response.text());
  const [, markup] = (await pageSource).split(new RegExp(`<!-- /?${name} -->\\r?\\n`));
  const [indent] = markup.match(/^ */);
  return markup.replace(new RegExp(`^${indent}`, 'gm'), '').trimEnd();
}

/**
 * Shows text under a `label` and a button that copies it, coloured unless it is `plain`. The text is that of its
 * `<pre>`, or of the file at `src`, or with `of` the markup of a running example, so that the two cannot differ.
 */
class CodeSample extends HTMLElement {
  #code = create('code');
  #outcome = create('span', { 'aria-live': 'polite' }, 'Copy');

  connectedCallback() {
    const label = this.getAttribute('label');
    const button = create(
      'button',
      { class: 'button small', type: 'button' },
      this.#outcome,
      create('span', { class: 'spoken' }, `: ${label}`),
    );
    button.addEventListener('click', () => this.#copy());
    button.addEventListener('blur', () => (this.#outcome.textContent = 'Copy'));
    this.show(this.querySelector('pre')?.textContent ?? '');
    this.replaceChildren(create('div', {}, label, button), create('pre', { tabindex: 0 }, this.#code));
    const example = this.getAttribute('of');
    if (example) markupOf(example).then((markup) => this.show(`${scriptTag()}\n${markup}`));
    const file = this.getAttribute('src');
    if (file) fetch(file).then(async (response) => this.show(await response.text()));
  }

  show(text) {
    // Leaves a reader's selection alone.
    if (text === this.#code.textContent) return;
    this.#code.replaceChildren();
    for (const token of this.hasAttribute('plain') ? [text] : highlight(text)) this.#code.append(token);
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#code.textContent);
      this.#outcome.textContent = 'Copied';
    } catch {
      // Plain HTTP has no clipboard, and a visitor may refuse it.
      getSelection().selectAllChildren(this.#code);
      this.#outcome.textContent = 'Selected';
    }
  }
}

customElements.define('code-sample', CodeSample);
