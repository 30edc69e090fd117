// All settings live in the address, as `#/snake-game?cols=9&theme=Neon`. The tag alone stands for a game's opening.
// With the slash it is a route, which `share` keeps in its links.
import { BoardPainter } from './board-painter.js';
import { byId, create, createChoice } from './dom.js';
import { logEvent } from './event-log.js';
import { createField, isPicture, markField, readFields } from './fields.js';
import { codeFor, WAYS } from './loading-ways.js';
import { LANGUAGES, loadLanguage } from './locales.js';
import { menuChoices, openedPuzzle } from './player-changes.js';
import { THEME_NAMES, themeRule } from './themes.js';

/** Each game's title, the attributes that it opens with, and its button for painting. All else comes from the manifest. */
const GAMES = {
  'snake-game': {
    title: 'Snake',
    opening: 'rules=modern&cell-size=26&autoplay&choices=all',
    paint: 'Paint walls',
  },
  'tetris-game': {
    title: 'Tetris',
    opening: 'rules=modern&cell-size=20&autoplay&choices=all',
    paint: 'Paint the stack',
  },
  'traffic-jam': { title: 'Traffic Jam', opening: 'level=19&cell-size=52&autoplay&choices=all' },
};

/** HTML's own attribute, which the manifest does not list. */
const LANG = {
  name: 'lang',
  default: 'en',
  keywords: LANGUAGES,
  description: 'The language of every text. It may also be set on an ancestor, such as `<html>`.',
};

const PICTURE = /^(url\([^\s"'()\\]+\)|url\(("[^"\\]+"|'[^'\\]+')\)|"[^"\\]+"|'[^'\\]+')$/;
const FREQUENT_EVENTS = ['game-step', 'game-change'];
/** Errors of these codes are about a setting. If the message names none, it is this one, or the last one changed. */
const FAULTY_SETTINGS = { 'bad-option': null, 'bad-board': 'board', 'load-failed': 'src' };
const STORAGE_PREFIX = 'playground-';

const manifest = await (await fetch('../custom-elements.json')).json();
const declarations = manifest.modules.flatMap((module) => module.declarations);
const form = byId('settings');
const themeStyle = document.head.appendChild(create('style'));
const sizeObserver = new ResizeObserver(() => requestAnimationFrame(showCode));
let declaration;
let game;
let gameSize;
let storageKey;
let lastChanged;
let painter;
/** The attributes that the game was given, and what its player has changed since. The form shows both together. */
let given;
let changes;
/** The part of the changes that stands for Traffic Jam's puzzle. */
let puzzle;

const choice = (group, value) => byId(group).querySelector(`[value="${value}"]`);
const chosen = (group) => byId(group).querySelector(':checked').value;

function goodPictures() {
  const pictures = {};
  for (const control of byId('pictures').querySelectorAll('[name]')) {
    const value = control.value.trim();
    if (PICTURE.test(value)) pictures[control.name] = value;
    markField(control, value && !pictures[control.name] ? 'A picture is url(…), or an emoji in quotes.' : '');
  }
  return pictures;
}

function formAttributes() {
  const attributes = readFields(byId('fields'));
  if (!LANGUAGES.includes(attributes.lang)) delete attributes.lang;
  return attributes;
}

function showCode() {
  const tag = declaration.tagName;
  // The game is hidden while its board is painted.
  if (!game.hidden) gameSize = { width: game.offsetWidth, height: game.offsetHeight };
  const { code, note } = codeFor(chosen('ways'), {
    tag,
    attributes: formAttributes(),
    rule: themeStyle.textContent,
    frame: { title: GAMES[tag].title, ...gameSize },
  });
  byId('embed').show(code);
  byId('way-note').textContent = note;
}

/** Passes the form on to the game and to the code. */
function apply() {
  given = formAttributes();
  loadLanguage(given.lang ?? 'en');
  for (const { name } of [...declaration.attributes, LANG]) {
    if (name in given) game.setAttribute(name, name === 'storage-key' ? storageKey : given[name]);
    else game.removeAttribute(name);
  }
  themeStyle.textContent = themeRule(chosen('themes'), goodPictures(), declaration);
  showCode();
}

function writeAddress() {
  const query = new URLSearchParams({ ...readFields(form), theme: chosen('themes'), way: chosen('ways') });
  history.replaceState(null, '', `#/${declaration.tagName}?${query}`);
}

/** Stored choices would overrule the form, so each game starts with empty storage, as it will where it is pasted. */
function freshStorageKey() {
  try {
    const old = Object.keys(localStorage).filter((key) => key.split(':')[2]?.startsWith(STORAGE_PREFIX));
    for (const key of old) localStorage.removeItem(key);
  } catch {
    // Where storage is forbidden, the game says so itself.
  }
  return STORAGE_PREFIX + Date.now();
}

function stageGame() {
  game = create(declaration.tagName);
  game.hidden = !!painter;
  storageKey = freshStorageKey();
  [changes, puzzle] = [{}, {}];
  for (const { name } of declaration.events) game.addEventListener(name, hear);
  for (const control of form.querySelectorAll('[aria-invalid=true]')) markField(control, '');
  apply();
  byId('stage').replaceChildren(game);
  sizeObserver.disconnect();
  sizeObserver.observe(game);
}

function changeSettings(control) {
  lastChanged = control;
  // A game names a fault once, and a change elsewhere may have mended it. A fresh game names those that are left.
  // It also forgets what was chosen in its menu, which would otherwise win over the form.
  if (byId('fields').querySelector('[aria-invalid=true]') || Object.keys(changes).length) stageGame();
  else apply();
  writeAddress();
}

/** Brings the form, the code and the address up to date with what the player has changed in the game itself. */
function followPlayer() {
  const before = changes;
  changes = { ...menuChoices(game, declaration.attributes), ...puzzle };
  const differing = declaration.attributes.filter(({ name }) => changes[name] !== before[name]);
  if (!differing.length) return;
  for (const attribute of differing) {
    const value = { ...given, ...changes }[attribute.name] ?? undefined;
    byId(`field-${attribute.name}`).parentElement.replaceWith(createField(attribute, value));
  }
  showCode();
  writeAddress();
}

/** A diagram's rows are not among its options, and it is only as high as they are. */
function shownBoard() {
  const { options, state } = game;
  if (game.mode !== 'view') return options;
  const rows = Math.max(game.rows, options.rows);
  return { cols: options.cols, rows, board: state.board.slice(-options.rows).join('/') };
}

function setPainting(painting) {
  painter = painting ? new BoardPainter(shownBoard(), declaration.tagName === 'tetris-game') : null;
  painter?.addEventListener('change', () => {
    form.elements.board.value = painter.text;
    byId('paint-fault').textContent = '';
    changeSettings(form.elements.board);
  });
  byId('canvas').replaceChildren(...(painter?.elements ?? []));
  byId('paint-fault').textContent = '';
  byId('painter').hidden = !painting;
  byId('stage').hidden = painting;
  if (game) game.hidden = painting;
  const { paint } = GAMES[declaration.tagName];
  Object.assign(byId('paint'), { hidden: !paint, textContent: painting ? 'Done' : paint });
  byId('paint').classList.toggle('primary', painting);
}

function followAddress() {
  const [, named, query] = location.hash.match(/^#?\/?([^?]*)(\?.*)?/);
  const tag = Object.hasOwn(GAMES, named) ? named : Object.keys(GAMES)[0];
  const values = Object.fromEntries(new URLSearchParams(query ?? GAMES[tag].opening));
  const fieldsFor = (settings) => settings.map((setting) => createField(setting, values[setting.name]));
  declaration = declarations.find(({ tagName }) => tagName === tag);
  lastChanged = null;

  choice('games', tag).checked = true;
  choice('themes', THEME_NAMES.includes(values.theme) ? values.theme : THEME_NAMES[0]).checked = true;
  choice('ways', Object.hasOwn(WAYS, values.way) ? values.way : 'script').checked = true;
  byId('fields').replaceChildren(...fieldsFor([...declaration.attributes, LANG]));
  byId('pictures').replaceChildren(
    ...fieldsFor(declaration.cssProperties.filter(({ name }) => isPicture(name))),
  );
  byId('log').replaceChildren();
  setPainting(false);
  stageGame();
}

function markFault({ code, message }) {
  if (!(code in FAULTY_SETTINGS)) return;
  // A message spells an option as its attribute or as its property.
  const firstWord = message.split(' ')[0].replace(/(?<=.)[A-Z]/g, '-$&');
  const control = form.elements.namedItem(FAULTY_SETTINGS[code] ?? firstWord.toLowerCase()) ?? lastChanged;
  if (control?.form === form) markField(control, message);
  if (control?.name === 'board') byId('paint-fault').textContent = message;
}

function hear(event) {
  const { target, type, detail } = event;
  // A game pauses as it leaves the stage.
  if (target !== game) return;
  if (type === 'game-error') markFault(detail);
  if (type === 'game-edit' && detail.board) puzzle = { board: detail.board, level: null };
  if (type === 'game-ready' && 'board' in detail) puzzle = openedPuzzle(game, detail) ?? puzzle;
  if (['game-ready', 'game-edit', 'game-change'].includes(type)) followPlayer();
  if (!FREQUENT_EVENTS.includes(type) || byId('log-steps').checked) logEvent(byId('log'), event);
}

byId('games').append(...Object.entries(GAMES).map(([tag, { title }]) => createChoice('games', tag, title)));
byId('themes').append(...THEME_NAMES.map((name) => createChoice('themes', name, name)));
byId('ways').append(...Object.entries(WAYS).map(([way, title]) => createChoice('ways', way, title)));

// Each of these two is a new entry in the history, so Back brings the settings back.
byId('games').addEventListener('change', ({ target: { value: tag } }) => {
  location.hash = `/${tag}?${GAMES[tag].opening}&theme=${chosen('themes')}&way=${chosen('ways')}`;
});
byId('reset').addEventListener('click', () => (location.hash = declaration.tagName));
byId('themes').addEventListener('change', () => {
  themeStyle.textContent = themeRule(chosen('themes'), goodPictures(), declaration);
  showCode();
  writeAddress();
});
byId('ways').addEventListener('change', () => {
  showCode();
  writeAddress();
});
form.addEventListener('change', ({ target }) => {
  // The painted grid would no longer match a board or a size from the form.
  setPainting(false);
  changeSettings(target);
});
byId('paint').addEventListener('click', () => setPainting(!painter));
byId('clear').addEventListener('click', () => painter.clear());
addEventListener('hashchange', followAddress);
followAddress();
