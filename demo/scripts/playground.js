import { byId, create } from './dom.js';
import { embedCode } from './embed-code.js';
import { logEvent } from './event-log.js';
import { createField, readFields } from './fields.js';
import { THEME_NAMES, themeRule } from './themes.js';

/** Each game's title, and the attributes that it opens with. All else comes from the manifest. */
const GAMES = {
  'snake-game': { title: 'Snake', opening: { rules: 'modern', 'cell-size': '26', autoplay: '' } },
  'tetris-game': { title: 'Tetris', opening: { rules: 'modern', 'cell-size': '20', autoplay: '' } },
  'traffic-jam': { title: 'Traffic Jam', opening: { level: '19', 'cell-size': '52', autoplay: '' } },
};

const manifest = await (await fetch('../custom-elements.json')).json();
const declarations = manifest.modules.flatMap((module) => module.declarations);
const form = byId('attributes');
const themeStyle = document.head.appendChild(create('style'));
let declaration;
let game;

function addChoice(group, value, title, checked) {
  const radio = create('input', { type: 'radio', name: group, value });
  radio.checked = checked;
  byId(group).append(create('label', {}, radio, title));
}

function applyAttributes() {
  const attributes = readFields(form);
  for (const { name } of declaration.attributes) {
    if (name in attributes) game.setAttribute(name, attributes[name]);
    else game.removeAttribute(name);
  }
  byId('embed').show(embedCode(declaration.tagName, attributes));
}

function applyTheme() {
  const rule = themeRule(byId('themes').querySelector(':checked').value, declaration);
  themeStyle.textContent = rule;
  byId('theme-css').show(rule);
  byId('theme-css').hidden = !rule;
}

/** Starts afresh with the game that the address names. */
function openGame() {
  const tags = Object.keys(GAMES);
  const tag = tags.find((name) => location.hash === `#${name}`) ?? tags[0];
  declaration = declarations.find(({ tagName }) => tagName === tag);
  game = create(tag);
  for (const { name } of declaration.events) game.addEventListener(name, hear);

  byId('games').querySelector(`[value=${tag}]`).checked = true;
  byId('fields').replaceChildren(
    ...declaration.attributes.map((attribute) => createField(attribute, GAMES[tag].opening[attribute.name])),
  );
  byId('log').replaceChildren();
  applyAttributes();
  applyTheme();
  byId('stage').replaceChildren(game);
}

function hear(event) {
  // A game pauses as it leaves the stage, and steps would drown all other events.
  if (event.target !== game || (event.type === 'game-step' && !byId('log-steps').checked)) return;
  logEvent(byId('log'), event);
}

for (const [tag, { title }] of Object.entries(GAMES)) addChoice('games', tag, title, false);
for (const [i, name] of THEME_NAMES.entries()) addChoice('themes', name, name, i === 0);

byId('games').addEventListener('change', ({ target }) => (location.hash = target.value));
byId('themes').addEventListener('change', applyTheme);
form.addEventListener('change', applyAttributes);
form.addEventListener('reset', openGame);
addEventListener('hashchange', openGame);
openGame();
