import { expect } from '@open-wc/testing';
import { verify } from '../../../dist/cdn/engines.js';
import { click } from '../../support/input.js';
import {
  dialogButton,
  forEachGame,
  GAMES,
  has,
  listen,
  mount,
  part,
  settle,
  showEndCard,
  stub,
  textOf,
  until,
} from '../harness.js';
import { openTab } from '../tabs.js';

const [SNAKE, , TRAFFIC] = GAMES;

const refuse = (name) => () => Promise.reject(new DOMException('Refused', name));

/** Presses Share on the end card, and gives the lines that the share sheet gets. */
async function share(game) {
  let shared;
  stub(navigator, 'share', async ({ text }) => (shared = text));
  await showEndCard(game);
  await click(dialogButton(game, 'share'));
  await until(() => shared);
  return shared.split('\n');
}

/** Opens a page as a friend does, by a link with this fragment. */
async function follow(hash, markup) {
  const tab = await openTab(markup);
  tab.view.history.replaceState(null, '', hash);
  return tab.reload();
}

async function challengeOf({ tag, setup, score, finish }) {
  const game = await mount(`<${tag} share ${setup}></${tag}>`);
  if (tag !== 'traffic-jam') score(game);
  finish(game);
  const lines = await share(game);
  const sent = { lines, hash: new URL(lines.at(-1)).hash, score: game.score, options: game.options };
  game.remove();
  return sent;
}

forEachGame('sharing', (kit) => {
  const { tag, markup, move, finish } = kit;

  it('sends a few lines with a picture, and a link that holds the run', async () => {
    const { lines, hash, score } = await challengeOf(kit);
    expect(lines).to.have.length(4);
    expect(lines[1]).to.match(new RegExp(`: ${score}$`));
    expect(lines[2]).to.match(/^\P{ASCII}+( \P{ASCII}+)?$/u);
    expect(lines[3].startsWith(location.origin + location.pathname)).to.equal(true);
    expect(verify(hash.replace(`#${tag}=`, '')).score).to.equal(score);
  });

  it('shows a friend what there is to beat, and compares the two runs', async () => {
    const { hash, score, options } = await challengeOf(kit);
    const { game } = await follow(hash, `<${tag} share></${tag}>`);
    expect([game.status, game.options.seed, game.options.board]).to.eql([
      'ready',
      options.seed,
      options.board,
    ]);
    expect(textOf(game, 'frame')).to.match(new RegExp(`to beat:? ${score}`));
    if (tag === 'traffic-jam') game.input(move);
    finish(game);
    await showEndCard(game);
    expect(textOf(game, 'dialog')).to.include(`Rival${score}You`);
  });

  it('gives a message and a normal game for a link that is cut or spoilt', async () => {
    const { hash } = await challengeOf(kit);
    for (const bad of [hash.slice(0, -9), `${hash.slice(0, -12)}<b>${hash.slice(-9)}`]) {
      const { game } = await follow(bad, markup('share'));
      expect(textOf(game, 'error')).to.include('cut short or damaged');
      expect([game.input(move), game.state.rival]).to.eql([true, undefined]);
    }
  });

  it('has no button, and reads no link, without `share`', async () => {
    const { hash } = await challengeOf(kit);
    const { game } = await follow(hash, markup());
    expect(game.state.rival).to.equal(undefined);
    finish(game);
    await showEndCard(game);
    expect(has(game, 'share')).to.equal(false);
  });
});

describe('Share', () => {
  async function finished(attributes = 'share') {
    const game = await mount(`<snake-game ${attributes} ${SNAKE.setup}></snake-game>`);
    SNAKE.finish(game);
    await showEndCard(game);
    return game;
  }

  it('leads to the URL that `share` holds', async () => {
    const lines = await share(await finished('share="https://example.com/play?from=chat"'));
    expect(lines.at(-1)).to.match(/^https:\/\/example\.com\/play\?from=chat#snake-game=rec1/);
  });

  it('uses the clipboard where there is no share sheet', async () => {
    const copied = [];
    stub(navigator, 'share', undefined);
    stub(navigator, 'clipboard', { writeText: async (text) => copied.push(text) });
    const game = await finished();
    await click(dialogButton(game, 'share'));
    await until(() => textOf(game, 'share') === 'Copied');
    expect(copied.join()).to.match(/^Snake Game\nScore: 0\n/);
  });

  it('shows the text in a box where the page may use neither', async () => {
    stub(navigator, 'share', refuse('NotAllowedError'));
    stub(navigator, 'clipboard', { writeText: refuse('NotAllowedError') });
    const game = await finished();
    await click(dialogButton(game, 'share'));
    await until(() => has(game, 'share-text'));
    expect(part(game, 'share-text').value).to.include('#snake-game=rec1');
  });

  it("leaves the page's own anchors alone", async () => {
    const tab = await openTab(
      `<a href="#rules">Rules</a><snake-game share></snake-game><p id="rules" style="margin: 2000px 0">Text</p>`,
    );
    const errors = listen(tab.game, ['error']);
    await click(tab.view.document.querySelector('a'));
    await settle(tab.game);
    expect([tab.view.location.hash, tab.view.scrollY > 1000, errors]).to.eql(['#rules', true, []]);
  });

  it("does not show a friend a puzzle's solution", async () => {
    const { lines, hash } = await challengeOf(TRAFFIC);
    expect(lines.slice(0, 3).join()).to.not.match(/[A-Z][+-]\d/);
    const { game } = await follow(hash, '<traffic-jam share></traffic-jam>');
    const { vehicles } = game.state;
    const picture = part(game, 'board').toDataURL();
    game.start();
    await game.ownerDocument.defaultView.setTimeout.clock.tickAsync(5000);
    expect([game.state.vehicles, has(game, 'slider'), part(game, 'board').toDataURL() === picture]).to.eql([
      vehicles,
      false,
      true,
    ]);
  });
});
