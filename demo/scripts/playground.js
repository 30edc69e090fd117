// All settings live in the address, as `#snake-game?cols=9&theme=Neon`. The tag alone stands for a game's opening.
import { byId, create, createChoice } from './dom.js';
import { embedCode } from './embed-code.js';
import { logEvent } from './event-log.js';
import { createField, isPicture, markField, readFields } from './fields.js';
import { LANGUAGES, loadLanguage } from './locales.js';
import { THEME_NAMES, themeRule } from './themes.js';

/** Each game's title, and the attributes that it opens with. All else comes from the manifest. */
const GAMES = {
  'snake-game': { title: 'Snake', opening: 'rules=modern&cell-size=26&autoplay&choices=all' },
  'tetris-game': { title: 'Tetris', opening: 'rules=modern&cell-size=20&autoplay&choices=all' },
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

const manifest = await (await fetch('../custom-elements.json')).json();
const declarations = manifest.modules.flatMap((module) => module.declarations);
const form = byId('settings');
const themeStyle = document.head.appendChild(create('style'));
let declaration;
let game;
let lastChanged;

const choice = (group, value) => byId(group).querySelector(`[value="${value}"]`);
const chosenTheme = () => byId('themes').querySelector(':checked').value;

function goodPictures() {
  const pictures = {};
  for (const control of byId('pictures').querySelectorAll('[name]')) {
    const value = control.value.trim();
    if (PICTURE.test(value)) pictures[control.name] = value;
    markField(control, value && !pictures[control.name] ? 'A picture is url(…), or an emoji in quotes.' : '');
  }
  return pictures;
}

/** Passes the form on to the game and to the code. */
function apply() {
  const attributes = readFields(byId('fields'));
  if (!LANGUAGES.includes(attributes.lang)) delete attributes.lang;
  loadLanguage(attributes.lang ?? 'en');
  for (const { name } of [...declaration.attributes, LANG]) {
    if (name in attributes) game.setAttribute(name, attributes[name]);
    else game.removeAttribute(name);
  }
  themeStyle.textContent = themeRule(chosenTheme(), goodPictures(), declaration);
  byId('embed').show(embedCode(declaration.tagName, attributes, themeStyle.textContent));
}

function writeAddress() {
  const query = new URLSearchParams(readFields(form));
  query.set('theme', chosenTheme());
  history.replaceState(null, '', `#${declaration.tagName}?${query}`);
}

function stageGame() {
  game = create(declaration.tagName);
  for (const { name } of declaration.events) game.addEventListener(name, hear);
  for (const control of form.querySelectorAll('[aria-invalid=true]')) markField(control, '');
  apply();
  byId('stage').replaceChildren(game);
}

function changeSettings({ target }) {
  lastChanged = target;
  // A game names a fault once, and a change elsewhere may have mended it. A fresh game names those that are left.
  if (byId('fields').querySelector('[aria-invalid=true]')) stageGame();
  else apply();
  writeAddress();
}

function followAddress() {
  const [, named, query] = location.hash.match(/^#?([^?]*)(\?.*)?/);
  const tag = Object.hasOwn(GAMES, named) ? named : Object.keys(GAMES)[0];
  const values = Object.fromEntries(new URLSearchParams(query ?? GAMES[tag].opening));
  const fieldsFor = (settings) => settings.map((setting) => createField(setting, values[setting.name]));
  declaration = declarations.find(({ tagName }) => tagName === tag);
  lastChanged = null;

  choice('games', tag).checked = true;
  choice('themes', THEME_NAMES.includes(values.theme) ? values.theme : THEME_NAMES[0]).checked = true;
  byId('fields').replaceChildren(...fieldsFor([...declaration.attributes, LANG]));
  byId('pictures').replaceChildren(
    ...fieldsFor(declaration.cssProperties.filter(({ name }) => isPicture(name))),
  );
  byId('log').replaceChildren();
  stageGame();
}

function markFault({ code, message }) {
  if (!(code in FAULTY_SETTINGS)) return;
  // A message spells an option as its attribute or as its property.
  const firstWord = message.split(' ')[0].replace(/(?<=.)[A-Z]/g, '-$&');
  const control = form.elements.namedItem(FAULTY_SETTINGS[code] ?? firstWord.toLowerCase()) ?? lastChanged;
  if (control?.form === form) markField(control, message);
}

function hear(event) {
  const { target, type, detail } = event;
  // A game pauses as it leaves the stage.
  if (target !== game) return;
  if (type === 'game-error') markFault(detail);
  if (type === 'game-edit' && detail.board) {
    form.elements.board.value = detail.board;
    markField(form.elements.board, '');
    apply();
    writeAddress();
  }
  if (!FREQUENT_EVENTS.includes(type) || byId('log-steps').checked) logEvent(byId('log'), event);
}

byId('games').append(...Object.entries(GAMES).map(([tag, { title }]) => createChoice('games', tag, title)));
byId('themes').append(...THEME_NAMES.map((name) => createChoice('themes', name, name)));

// Each of these two is a new entry in the history, so Back brings the settings back.
byId('games').addEventListener('change', ({ target }) => {
  location.hash = `${target.value}?${GAMES[target.value].opening}&theme=${chosenTheme()}`;
});
byId('reset').addEventListener('click', () => (location.hash = declaration.tagName));
byId('themes').addEventListener('change', changeSettings);
form.addEventListener('change', changeSettings);
addEventListener('hashchange', followAddress);
followAddress();
