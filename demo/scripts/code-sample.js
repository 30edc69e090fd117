import { create } from './dom.js';

/** Enough of HTML, CSS and JavaScript for the samples here. Each group is named for its class in the styles. */
const TOKENS =
  /(?<string>"[^"]*"|'[^']*')|(?<keyword><\/?[\w-]+|>|\b(?:import|from|const)\b)|(?<name>[\w-]+(?=[=:]))|[\w-]+|[^]/g;

function highlight(text) {
  return Array.from(text.matchAll(TOKENS), ({ 0: token, groups }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? create('span', { class: kind }, token) : token;
  });
}

/** Shows its text, coloured unless it is `plain`, under a `label` and a button that copies it. */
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
    this.show(this.textContent.trim());
    this.replaceChildren(create('div', {}, label, button), create('pre', {}, this.#code));
  }

  show(text) {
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
