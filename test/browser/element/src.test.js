import { expect } from '@open-wc/testing';
import { click } from '../../support/input.js';
import { catchWarnings, forEachGame, has, listen, mount, part, stub, textOf, until } from '../harness.js';

const BOARDS = {
  'snake-game': '#.......\n........\n........\n........\n........\n........\n',
  'tetris-game': '###....###\n',
  'traffic-jam': '......\n..B...\nAAB...\n......\n..CC..\n......\n',
};

/** Lets the test answer each request itself. */
function holdRequests() {
  const answers = [];
  stub(window, 'fetch', () => new Promise((resolve) => answers.push(resolve)));
  return answers;
}

forEachGame('with `src`', ({ tag, move }) => {
  const markup = `<${tag} seed="a" src="board.txt"></${tag}>`;
  const expectedBoard = async () =>
    (await mount(`<${tag} seed="a" board="${BOARDS[tag]}"></${tag}>`)).options.board;

  it('makes the calls that came while it was loading, in their order', async () => {
    const answers = holdRequests();
    const game = await mount(markup);
    const heard = listen(game, ['ready', 'start', 'pause', 'resume']);
    game.start();
    game.input(move);
    game.pause();
    answers[0](new Response(BOARDS[tag]));
    await until(() => game.status === 'paused');
    expect(heard.map(({ type }) => type)).to.eql(['ready', 'start', 'pause']);
    expect(game.recording.inputs.at(-2)[2]).to.equal(move);
  });

  for (const [name, response, cause] of [
    ['a missing file', () => new Response('', { status: 404 }), '404'],
    ['an empty answer', () => new Response(' \n'), 'empty'],
  ]) {
    it(`shows ${name} as an error with no game behind it, and tries again on request`, async () => {
      catchWarnings();
      const answers = holdRequests();
      const game = await mount(markup);
      const heard = listen(game, ['ready', 'error']);
      answers[0](response());
      await until(() => has(game, 'retry'));
      expect(textOf(game, 'error')).to.include('board.txt').and.include(cause);
      expect([game.input(move), heard.map(({ code }) => code)]).to.eql([false, ['load-failed']]);
      await click(part(game, 'retry'));
      answers[1](new Response(BOARDS[tag]));
      await until(() => !has(game, 'error'));
      expect([game.input(move), game.options.board]).to.eql([true, await expectedBoard()]);
    });
  }

  it('reads UTF-16, as Notepad saves it', async () => {
    const answers = holdRequests();
    const game = await mount(markup);
    const ready = listen(game, ['ready']);
    const text = `\ufeff${BOARDS[tag].replaceAll('\n', '\r\n')}`;
    answers[0](new Response(Uint16Array.from(text, (letter) => letter.charCodeAt(0))));
    await until(() => ready.length);
    expect(game.options.board).to.equal(await expectedBoard());
  });
});
