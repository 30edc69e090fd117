// The language lives in the address, as `#de`.
import { byId, createChoice } from './dom.js';
import { embedCode } from './embed-code.js';
import { LANGUAGES, loadLanguage, ownName } from './locales.js';

const group = byId('languages');

function followLink() {
  const lang = LANGUAGES.find((tag) => location.hash === `#${tag}`) ?? 'de';
  group.querySelector(`[value=${lang}]`).checked = true;
  byId('games').lang = lang;
  byId('embed').show(embedCode('snake-game', { lang, choices: 'all' }));
  loadLanguage(lang);
}

group.append(...LANGUAGES.map((lang) => createChoice('language', lang, ownName(lang), { lang })));
group.addEventListener('change', ({ target }) =>
  location.replace(new URL(`#${target.value}`, location.href)),
);
addEventListener('hashchange', followLink);
followLink();
