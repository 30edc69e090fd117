// The script of embed.html, which shows the game that its address describes.
import type { GameEventMap } from './element/events.js';
import { canonicalLanguage } from './element/ui/language-tags.js';
import { readAddress } from './loader/embed-address.js';
import { localeFor } from './loader/languages.js';

const ENGLISH_NAMES = new Map([
  ['snake-game', 'Snake Game'],
  ['tetris-game', 'Tetris Game'],
  ['traffic-jam', 'Traffic Jam'],
]);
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

const address = readAddress(location);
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
  const language = canonicalLanguage(address.get('lang') ?? '');
  document.documentElement.lang = language;
  const name = localeFor(language);
  if (name && !(await loadScript(`locales/${name}.js`)))
    post({
      type: 'game-error',
      detail: { code: 'load-failed', message: `locales/${name}.js could not be loaded` },
    });
}

/** A locale that has loaded has added its texts to `arcadeLabels`. */
function gameName(): string {
  const { arcadeLabels = [] } = globalThis as {
    arcadeLabels?: { game?: string; labels: { name?: string } }[];
  };
  return arcadeLabels.find(({ game }) => game === tag)?.labels.name ?? ENGLISH_NAMES.get(tag) ?? tag;
}

function showGame(): void {
  document.title = gameName();
  const game = document.createElement(tag);
  // Only the game's own attributes, so never a style or a handler. A link must not make this origin fetch, either.
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  for (const [name, value] of address) {
    if (observedAttributes.includes(name) && name !== 'src' && name !== 'server')
      game.setAttribute(name, value);
  }
  for (const type in EVENTS) game.addEventListener(type, (event) => post(event as CustomEvent));
  Object.assign(game.style, { position: 'fixed', inset: '0', width: '100%', height: '100%' });
  document.body.append(game);
}

async function embed(): Promise<void> {
  if (!ENGLISH_NAMES.has(tag))
    return refuse('bad-option', `game must be one of ${[...ENGLISH_NAMES.keys()].join(', ')}`);
  const [loaded] = await Promise.all([loadScript(`${tag}.js`), loadLanguage()]);
  if (loaded) showGame();
  else refuse('load-failed', `${tag}.js could not be loaded`);
}

void embed();
