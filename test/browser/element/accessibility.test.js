import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { click } from '../../support/input.js';
import { forEachGame, mount, part, settle, sizeOf, spokenBy, tick, tour } from '../harness.js';

/** axe waits on timers, so the fake clock has to run while it works. */
async function expectAccessible(game, state) {
  const clock = useFakeClock();
  const { setTimeout } = window;
  window.setTimeout = clock._setTimeout;
  try {
    await expect(game, state).to.be.accessible();
  } finally {
    window.setTimeout = setTimeout;
  }
}

function expectLargeTargets(game, state) {
  for (const target of game.shadowRoot.querySelectorAll('button, input')) {
    if (target.offsetWidth)
      expect(Math.min(...sizeOf(target)), `${state}: ${target.part}`).to.be.at.least(24);
  }
}

const inScheme = (scheme, markup) =>
  `<div style="color-scheme: ${scheme}; background: Canvas">${markup}</div>`;

forEachGame('for every player', (kit) => {
  const { markup, move, realTime, score, finish } = kit;

  for (const scheme of ['light', 'dark']) {
    it(`passes axe in every state, ${scheme}`, async function () {
      this.timeout(60_000);
      const game = await mount(
        inScheme(scheme, markup('sound touch-controls="on" cell-size="18" style="width: 300px"')),
      );
      await tour(game, kit, (state) => expectAccessible(game, state));
    });
  }

  it('has targets of at least 24px in every state, in 320px', async () => {
    const game = await mount(markup('sound touch-controls="on" style="width: 304px"'));
    await tour(game, kit, (state) => expectLargeTargets(game, state));
  });

  it('has a name, and a description of its keys', async () => {
    const game = await mount(markup());
    const board = part(game, 'board');
    expect(board.getAttribute('aria-label')).to.match(/Snake|Tetris|Traffic/);
    expect(game.shadowRoot.getElementById(board.getAttribute('aria-describedby')).textContent).to.contain(
      'Restart: R.',
    );
  });

  it('shows the score as text, and announces only what matters', async () => {
    const game = await mount(markup());
    const spoken = [];
    for (const act of [
      () => score(game),
      () => tick(game, 50),
      () => game.pause(),
      () => game.resume(),
      () => finish(game),
    ]) {
      act();
      await game.updateComplete;
      spoken.push(spokenBy(game));
    }
    const start = realTime ? 'Game started' : '';
    expect(spoken.slice(0, 4)).to.eql([start, start, 'Paused', 'Resumed']);
    expect(spoken[4])
      .to.match(/Game over|Solved/)
      .and.contain(game.score);
    expect(part(game, 'hud').querySelector('dd').textContent).to.equal(String(game.score));
  });

  it('is silent in autoplay, which has a pause button that holds', async () => {
    const game = await mount(markup('autoplay'));
    await click(part(game, 'pause'));
    const { state } = game;
    tick(game, 120_000);
    await game.updateComplete;
    expect([game.status, game.state, spokenBy(game)]).to.eql(['paused', state, '']);
  });

  if (realTime) {
    it('has a pause button in play', async () => {
      const game = await mount(markup());
      game.input(move);
      await settle(game);
      await click(part(game, 'pause'));
      expect(game.status).to.equal('paused');
    });
  }
});

describe('the other faces of the games', () => {
  const faces = {
    'modern Tetris': ['<tetris-game rules="modern" mode="marathon"></tetris-game>'],
    'a countdown': [
      '<tetris-game rules="modern" mode="sprint"></tetris-game>',
      (game) => part(game, 'play').click(),
    ],
    'the editor': ['<traffic-jam mode="edit"></traffic-jam>'],
    'a diagram': ['<traffic-jam mode="view"></traffic-jam>'],
    'the levels': ['<traffic-jam></traffic-jam>', (game) => part(game, 'levels').click()],
    'a solution': ['<traffic-jam></traffic-jam>', (game) => game.solve()],
  };
  for (const [name, [markup, reach]] of Object.entries(faces)) {
    it(`pass axe, light and dark: ${name}`, async () => {
      const game = await mount(inScheme('light', markup));
      await reach?.(game);
      for (const scheme of ['light', 'dark']) {
        game.parentNode.style.colorScheme = scheme;
        await settle(game);
        await expectAccessible(game, scheme);
      }
      expectLargeTargets(game, name);
    });
  }

  it('include a diagram with a description and no tab stop', async () => {
    const game = await mount('<traffic-jam mode="view" sound></traffic-jam>');
    expect(game.shadowRoot.querySelectorAll('button, input, [tabindex]')).to.have.length(0);
    expect(part(game, 'board').getAttribute('role')).to.equal('img');
    expect(game.shadowRoot.getElementById('description').textContent).to.contain('Red car');
  });
});
