import { expect } from '@open-wc/testing';
import '../../../dist/cdn/locales/ar.js';
import '../../../dist/cdn/locales/de.js';
import '../../../dist/cdn/locales/pt.js';
import '../../../dist/cdn/locales/ru.js';
import { cdnUrl, loadPage } from '../../support/server.js';
import {
  button,
  catchWarnings,
  detailsOf,
  forEachGame,
  has,
  mount,
  part,
  pass,
  SCRIPT,
  settle,
  spokenBy,
  stat,
  textOf,
  tour,
  until,
} from '../harness.js';

const LOCALE = `<script src="${cdnUrl}locales/de.js"></script>`;
const OWN = `<script>(window.arcadeLabels ??= []).push({ lang: 'de', labels: { moves: 'Schritte' } })</script>`;
const GAME = '<traffic-jam lang="de-AT"></traffic-jam>';

const headingOf = (game, name) => textOf(game.shadowRoot.querySelector(`[part="stat ${name}"] dt`));

async function movesHeadingIn(html) {
  const game = (await loadPage(html)).contentDocument.querySelector('traffic-jam');
  await until(() => !game.isUpdatePending && headingOf(game, 'moves'));
  return headingOf(game, 'moves');
}

describe('a language file', () => {
  it('speaks for a region of its language, loaded before the elements or after', async () => {
    expect(await movesHeadingIn(LOCALE + SCRIPT + GAME)).to.equal('Züge');
    expect(await movesHeadingIn(SCRIPT + GAME + LOCALE)).to.equal('Züge');
  });

  it("yields, even in one game's texts, to the page's own set", async () => {
    expect(await movesHeadingIn(OWN + LOCALE + SCRIPT + GAME)).to.equal('Schritte');
    expect(await movesHeadingIn(LOCALE + SCRIPT + GAME + OWN)).to.equal('Schritte');
  });

  it("yields to an element's labels, and gives the rest", async () => {
    const game = await mount(`<snake-game lang="de" labels='{"score": "Obst"}'></snake-game>`);
    expect([headingOf(game, 'score'), headingOf(game, 'best')]).to.eql(['Obst', 'Rekord']);
  });

  it('follows the nearest lang as it changes, and turns round for Arabic', async () => {
    const game = await mount('<snake-game></snake-game>');
    const seen = [];
    for (const lang of ['de', 'ar', 'ru', 'en']) {
      game.parentElement.lang = lang;
      await settle(game);
      seen.push(`${headingOf(game, 'score')} ${getComputedStyle(part(game, 'frame')).direction}`);
    }
    expect(seen).to.eql(['Punkte ltr', 'النقاط rtl', 'Очки ltr', 'Score ltr']);
  });

  it('that is missing gives English, marked as English and laid out from the left', async () => {
    const game = await mount('<div lang="he" dir="rtl"><snake-game></snake-game></div>');
    const frame = part(game, 'frame');
    expect([headingOf(game, 'score'), frame.lang, getComputedStyle(frame).direction]).to.eql([
      'Score',
      'en',
      'ltr',
    ]);
  });

  it('is found under any spelling of its tag', async () => {
    const game = await mount('<snake-game></snake-game>');
    const sets = window.arcadeLabels;
    const count = sets.push(
      { lang: 'fil', labels: { best: 'Pinakamataas' } },
      { lang: 'nb', labels: { best: 'Beste' } },
    );
    const seen = [];
    for (const lang of ['pt_BR', 'tl', 'no']) {
      game.lang = lang;
      await settle(game);
      seen.push(headingOf(game, 'best'));
    }
    sets.length = count - 2;
    expect(seen).to.eql(['Recorde', 'Pinakamataas', 'Beste']);
  });

  it('that is written from the right leaves two players on their own sides', async () => {
    const game = await mount(
      '<snake-game lang="ar" dir="rtl" rival="human" touch-controls="on"></snake-game>',
    );
    const leftOf = (selector) => game.shadowRoot.querySelector(selector).getBoundingClientRect().left;
    expect(leftOf('[part="stat player-1"]')).to.be.below(leftOf('[part="stat player-2"]'));
    expect(leftOf('[part="button up"]')).to.be.below(leftOf('[part="button 2:up"]'));
  });

  it('writes a decimal comma', async () => {
    const game = await mount('<tetris-game lang="de" rules="modern" mode="marathon" seed="a"></tetris-game>');
    for (let piece = 0; piece < 3; piece++) game.input('hard-drop');
    await pass(410);
    game.pause();
    await settle(game);
    expect(stat(game, 'pieces-per-second')).to.equal('7,32');
  });

  it("tells a player of an error in a player's words, and the author in English", async () => {
    catchWarnings();
    const game = await mount('<snake-game lang="de"></snake-game>');
    const errors = detailsOf(game, 'game-error');
    game.board = '?!';
    await settle(game);
    expect(textOf(game, 'error')).to.equal('Dieses Spielfeld lässt sich nicht öffnen.');
    expect(errors.map(({ code }) => code)).to.eql(['bad-board']);
    expect(errors[0].message).to.match(/\b(the|a|is)\b/i);
  });

  it('chooses the plural form', async () => {
    const game = await mount(
      '<traffic-jam lang="ru" board="ooooooooBoooAABoooooooooooCCoooooooo"></traffic-jam>',
    );
    for (const move of ['B-1', 'A+4']) game.input(move);
    await settle(game);
    expect(spokenBy(game)).to.equal('Решено за 2 хода');
  });
});

/** What Russian keyboards and players write in Latin letters too. Single letters are keys, pieces and vehicles. */
const KEPT = ['Esc', 'Shift', 'Delete', 'Backspace', 'DAS', 'ARR', 'SDF', 'APM'];
const SPOKEN = ['aria-label', 'aria-valuetext', 'aria-description', 'aria-roledescription', 'title'];

/** The words in Latin letters that a game shows or tells a screen reader. */
function englishIn(game) {
  const texts = [...game.shadowRoot.querySelectorAll(':not(style)')].flatMap((element) => [
    ...SPOKEN.map((name) => element.getAttribute(name)),
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map(({ data }) => data),
  ]);
  expect(texts.join(' ')).to.match(/[а-я]/);
  return (texts.join(' ').match(/[a-z]{2,}/gi) ?? []).filter((word) => !KEPT.includes(word));
}

async function englishInMenu(game) {
  button(game, 'menu').click();
  await until(() => has(game, 'menu-sheet'));
  return englishIn(game);
}

const OWN_CHOICES = {
  'snake-game': 'goal wrap apples',
  'tetris-game': 'goal sequence pieces no-hold',
  'traffic-jam': 'difficulty',
};

forEachGame('in Russian', (kit) => {
  it('has no English in any state', async () => {
    const game = await mount(kit.markup('lang="ru" sound touch-controls="on"'));
    await tour(game, kit, (state) => expect(englishIn(game), state).to.eql([]));
  });

  it('has no English in a menu with every choice', async () => {
    const choices = `all cols rows speed level seed board time-limit ${OWN_CHOICES[kit.tag]}`;
    const game = await mount(`<${kit.tag} lang="ru" sound choices="${choices}"></${kit.tag}>`);
    expect(await englishInMenu(game)).to.eql([]);
  });
});

describe('the other screens in Russian', () => {
  for (const [tag, rival] of [
    ['snake-game', 'bot'],
    ['snake-game', 'human'],
    ['tetris-game', 'bot'],
    ['tetris-game', 'human'],
  ]) {
    it(`have no English in <${tag} rival="${rival}">`, async () => {
      const game = await mount(`<${tag} lang="ru" rules="modern" rival="${rival}" choices="all"></${tag}>`);
      expect(englishIn(game)).to.eql([]);
      expect(await englishInMenu(game)).to.eql([]);
    });
  }

  it('have no English in the level picker and the editor', async () => {
    for (const [name, shown] of Object.entries({ levels: 'dialog', edit: 'harder' })) {
      const game = await mount('<traffic-jam lang="ru"></traffic-jam>');
      button(game, name).click();
      await until(() => has(game, shown));
      expect(englishIn(game), name).to.eql([]);
    }
  });
});
