// The script of embed.html, which shows the game that its address describes.
import { localeFor } from './loader/languages.js';
import type { GameEventMap } from './element/events.js';

const TAGS = ['snake-game', 'tetris-game', 'traffic-jam'];
const EVENTS: Record<keyof GameEventMap, true> = {
  'game-ready': true,
  'game-change': true,
  'game-start': true,
  'game-step': true,
  'game-score': true,
  'game-pause': true,
  'game-resume': true,
  'game-over': true,
  'game-edit': true,
  'game-error': true,
};

const address = new URLSearchParams(location.search);
const tag = address.get('game') ?? '';

/** A sandboxed frame cannot know its parent's origin, and events hold nothing private. */
function post({ type, detail }: { type: string; detail: unknown }): void {
  parent.postMessage({ type, detail }, '*');
}

function refuse(code: string, message: string): void {
  document.body.textContent = message;
  post({ type: 'game-error', detail: { code, message } });
}

/** As a classic script: in a sandbox, a module would need CORS even from its own server. */
function loadScript(src: string): Promise<boolean> {
  return new Promise((resolve) => {
    const [onload, onerror] = [true, false].map((loaded) => () => resolve(loaded));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

async function loadLanguage(): Promise<void> {
  let language: string;
  try {
    language = Intl.getCanonicalLocales(address.get('lang')?.replace('_', '-') || 'en')[0];
  } catch {
    // A malformed language counts as English, as it does in a page.
    return;
  }
  document.documentElement.lang = language;
  const name = localeFor(language);
  if (name && !(await loadScript(`locales/${name}.js`)))
    post({
      type: 'game-error',
      detail: { code: 'load-failed', message: `locales/${name}.js could not be loaded` },
    });
}

function showGame(): void {
  const game = document.createElement(tag);
  // Only the game's own attributes, so never a style or a handler. A link must not make this origin fetch, either.
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  for (const [name, value] of address) {
    if (observedAttributes.includes(name) && name !== 'src') game.setAttribute(name, value);
  }
  for (const type in EVENTS) game.addEventListener(type, (event) => post(event as CustomEvent));
  Object.assign(game.style, { position: 'fixed', inset: '0', width: '100%', height: '100%' });
  document.body.append(game);
}

async function embed(): Promise<void> {
  if (!TAGS.includes(tag)) return refuse('bad-option', `game must be one of ${TAGS.join(', ')}`);
  // Unlike a game's own file, this one has the menu.
  const [loaded] = await Promise.all([loadScript('arcade-elements.js'), loadLanguage()]);
  if (loaded) showGame();
  else refuse('load-failed', 'arcade-elements.js could not be loaded');
}

void embed();
