import { expect } from '@open-wc/testing';
import { verify } from '../../../dist/cdn/engines.js';
import { click, press, type } from '../../support/input.js';
import { forEachGame, GAMES, mount, part, pass, showEndCard } from '../harness.js';
import { openTab } from '../tabs.js';

const sent = (form) => [...new FormData(form).keys()];

forEachGame('as a form field', ({ markup, move, finish }) => {
  it('has the members of an <input>, with the same answers', async () => {
    const game = await mount(
      `<form><fieldset>${markup('name="run" required')}<input name="text" required></fieldset></form>`,
    );
    const { form } = game;
    const input = form.elements.text;
    const invalid = [];
    form.addEventListener('invalid', ({ target }) => invalid.push(target.name), true);
    const describe = (field) => ({
      disabled: field.disabled,
      matchesDisabled: field.matches(':disabled'),
      matchesInvalid: field.matches(':invalid'),
      willValidate: field.willValidate,
      valid: field.checkValidity(),
      customError: field.validity.customError,
      hasMessage: !!field.validationMessage,
      sent: sent(form).includes(field.name),
      inForm: field.form === form,
    });
    const changes = {
      empty: () => {},
      disabled: (field) => (field.disabled = true),
      enabled: (field) => (field.disabled = false),
      'in a disabled fieldset': () => (game.parentNode.disabled = true),
      'in an enabled fieldset': () => (game.parentNode.disabled = false),
      filled: (field) => (field === game ? finish(game) : (field.value = 'text')),
      'with a custom error': (field) => field.setCustomValidity('No'),
      'without it': (field) => field.setCustomValidity(''),
      reset: () => form.reset(),
    };
    for (const [name, change] of Object.entries(changes)) {
      [game, input].forEach(change);
      expect(describe(game), name).to.eql(describe(input));
    }
    expect(invalid.filter((name) => name === 'run')).to.have.length(invalid.length / 2);
  });

  it('has its recording as `value`, which can be set', async () => {
    const game = await mount(`<form>${markup('name="run"')}</form>`);
    finish(game);
    const { value, score } = game;
    expect([new FormData(game.form).get('run'), verify(value).score]).to.eql([value, score]);
    game.value = '';
    expect(game.status).to.equal('ready');
    game.value = value;
    expect([game.status, game.score, game.value]).to.eql(['over', score, value]);
  });

  it('cannot be played in a disabled fieldset', async () => {
    const game = await mount(`<fieldset>${markup()}</fieldset>`);
    game.focus();
    game.input(move);
    game.parentNode.disabled = true;
    await game.updateComplete;
    const { recording } = game;
    await click(part(game, 'board'));
    for (const key of ['Enter', 'ArrowLeft', 'KeyR']) await press(key);
    expect([game.status, game.recording]).to.eql(['paused', recording]);
  });

  it('lets a name be typed into the end card, and keeps the run until a new game has begun', async () => {
    const game = await mount(
      `<form>${markup('name="run" required', '<input slot="game-over" name="player">')}</form>`,
    );
    const { form } = game;
    game.focus();
    finish(game);
    const run = game.value;
    await showEndCard(game);
    await type('Mark');
    expect([game.status, form.elements.player.value]).to.eql(['over', 'Mark']);
    await click(part(game, 'dialog').querySelector('.primary'));
    expect([game.status, new FormData(form).get('run'), form.checkValidity()]).to.eql(['ready', run, true]);
    game.input(move);
    expect([game.value === run, form.checkValidity()]).to.eql([false, false]);
  });

  it("never sends the last player's run after a reset, also once autoplay has come back", async () => {
    const game = await mount(`<form>${markup('name="run" required autoplay')}</form>`);
    const { form } = game;
    game.input(move);
    finish(game);
    const run = game.value;
    expect(form.checkValidity()).to.equal(true);
    form.reset();
    await pass(31_000);
    expect([form.checkValidity(), new FormData(form).get('run') === run]).to.eql([false, false]);
  });
});

describe('a form with a finished game', () => {
  it('still has it after Back', async () => {
    const [, TETRIS] = GAMES;
    const tab = await openTab(`<form><tetris-game name="run" required ${TETRIS.setup}></tetris-game></form>`);
    TETRIS.finish(tab.game);
    const run = tab.game.value;
    await tab.navigate(({ location }) => location.assign('/test/browser/element/bare-page.html'));
    await tab.navigate(({ history }) => history.back());
    expect([new tab.view.FormData(tab.game.form).get('run'), tab.game.form.checkValidity()]).to.eql([
      run,
      true,
    ]);
  });
});
