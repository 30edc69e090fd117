import { expect } from '@open-wc/testing';
import { press } from '../../support/input.js';
import { cdnUrl, loadPage } from '../../support/server.js';
import { colorsOf, painted, until } from '../harness.js';

const guide = await (await fetch('/docs/own-game.md')).text();
const guideMap = JSON.parse(/"importmap">([^<]*)/.exec(guide)[1].replaceAll('./cdn/', cdnUrl));
const imports = { ...guideMap.imports, 'arcade-elements/testing': `${cdnUrl}testing.js` };
const examples = new URL('/demo/games/dist/', cdnUrl);

describe('core, element and testing as ES modules from a CDN', () => {
  for (const [name, key] of Object.entries({ tower: 'Space', merge: 'ArrowLeft' })) {
    it(`run, check and verify <${name}-game>`, async () => {
      const { contentWindow: view } = await loadPage(`<!doctype html>
        <script type="importmap">${JSON.stringify({ imports })}</script>
        <script type="module">
          import { verify } from 'arcade-elements/core';
          import { checkRules } from 'arcade-elements/testing';
          import { ${name}Rules as rules } from '${examples}${name}-rules.js';
          import '${examples}${name}-game.js';
          Object.assign(window, { verify, checkRules, rules });
        </script>
        <${name}-game seed="a"></${name}-game>`);
      await until(() => view.rules);
      const game = view.document.querySelector(`${name}-game`);
      await until(() => game.hasUpdated && colorsOf(game).length > 3);
      view.focus();
      game.focus();
      await painted(game);
      await press(key);
      await until(() => game.match.steps);
      game.pause();
      expect(JSON.stringify(view.verify(game.recording, { game: view.rules }).state)).to.equal(
        JSON.stringify(game.state),
      );
      expect(() => view.checkRules(view.rules, { games: 2 })).not.to.throw();
    });
  }
});
