import { expect } from '@open-wc/testing';
import { cdnUrl, loadPage } from '../../support/server.js';
import { SCRIPT, textOf, until } from '../harness.js';

const GAME = '<snake-game lang="de-AT"></snake-game>';
const OWN = `<script>(window.arcadeLabels ??= []).push({ lang: 'de', labels: { score: 'Obst' } })</script>`;
const locale = (type) => `<script type="${type}" src="${cdnUrl}locales/de.js"></script>`;

async function expectText(html, text) {
  const game = (await loadPage(html)).contentDocument.querySelector('snake-game');
  await until(() => !game.isUpdatePending);
  expect(textOf(game, 'hud')).to.contain(text);
}

describe('a locale', () => {
  it('works before the elements', () => expectText(locale('') + SCRIPT + GAME, 'Punkte'));
  it('works after the elements', () => expectText(SCRIPT + GAME + locale(''), 'Punkte'));
  it('works as a module', () => expectText(SCRIPT + GAME + locale('module'), 'Punkte'));

  it("yields to the page's own texts, whichever come first", async () => {
    await expectText(SCRIPT + GAME + OWN + locale(''), 'Obst');
    await expectText(SCRIPT + GAME + locale('') + OWN, 'Obst');
  });
});
