import { expect } from '@open-wc/testing';
import { legalMoves } from '../../../dist/cdn/engines.js';
import { click, press, type } from '../../support/input.js';
import { until, visit } from './site.js';

/** As when a visitor leaves a field. Drivers cannot work a `<select>` alike in all browsers. */
function fill({ $, view }, name, value) {
  const control = $(`#fields [name=${name}]`);
  control.value = value;
  control.dispatchEvent(new view.Event('change', { bubbles: true }));
}

const tagLine = (page) => page.sample('embed').split('\n')[1];

describe('the playground', () => {
  it('has a control for every attribute of each game', async () => {
    const { $, $$, games } = await visit('playground.html');
    for (const tag of ['traffic-jam', 'tetris-game', 'snake-game']) {
      await click($(`#games [value=${tag}]`));
      await until(() => games()[0].localName === tag);
      const names = $$('#fields [name]').map(({ name }) => name);
      expect(names).to.have.members([...games()[0].constructor.observedAttributes]);
    }
  });

  it('passes each kind of control on to the game and the two lines, until Reset', async () => {
    const page = await visit('playground.html#snake-game');
    const { $, games } = page;
    const opening = tagLine(page);
    expect(games()[0].rules).to.equal('modern');

    await click($('[name=autoplay]'));
    $('[name=cols]').focus();
    await type('9');
    await press('Tab');
    fill(page, 'rules', '');
    fill(page, 'cell-size', '');
    expect(tagLine(page)).to.equal('<snake-game cols="9"></snake-game>');
    expect(games()[0].recording.options).to.include({ cols: 9, rules: 'classic' });

    // The smaller game moves the button.
    await games()[0].updateComplete;
    await click($('[type=reset]'));
    expect(tagLine(page)).to.equal(opening);
    expect($('[name=rules]').value).to.equal('modern');
  });

  it('keeps what a visitor writes as text, in the code and in the log', async () => {
    const page = await visit('playground.html');
    const text = `"'><img src=x>&amp;`;
    fill(page, 'seed', text);
    fill(page, 'keys', '<img>');
    await until(() => page.$('#log .game-error'));
    expect(page.$('#log .game-error').textContent).to.include('<img>');
    expect(page.$$('main img')).to.have.length(0);
    const pasted = new DOMParser().parseFromString(page.sample('embed'), 'text/html');
    expect(pasted.querySelector('snake-game').getAttribute('seed')).to.equal(text);
  });

  it('logs events, the latest first, and steps on request', async () => {
    const { $, $$, games } = await visit('playground.html#traffic-jam');
    await click($('[name=autoplay]'));
    await click($('#log-steps'));
    const [game] = games();
    const [move] = legalMoves(game.state);
    game.input(`${move.id}${move.by > 0 ? '+' : ''}${move.by}`);
    await until(() => $('#log .game-step')?.textContent.includes('player'));
    const latest = $$('#log b').slice(0, 3);
    expect(latest.map(({ textContent }) => textContent)).to.eql(['game-step', 'game-score', 'game-start']);
  });

  it('applies a theme, and gives its rule to copy', async () => {
    const { $, view, games, sample } = await visit('playground.html');
    const surface = () =>
      view.getComputedStyle(games()[0].shadowRoot.querySelector('[part=frame]')).backgroundColor;
    await click($('[value=Neon]'));
    expect(surface()).to.equal('rgb(23, 11, 46)');
    expect(sample('theme-css')).to.include('--arcade-snake:').and.not.include('--arcade-piece');

    await click($('[value=Default]'));
    expect(surface()).to.not.equal('rgb(23, 11, 46)');
    expect($('#theme-css').hidden).to.equal(true);
  });
});
