import { expect, fixture } from '@open-wc/testing';
import { click, press, type } from '../../support/input.js';
import {
  catchWarnings,
  clickButtons,
  detailsOf,
  dialogButton,
  focused,
  has,
  keys,
  painted,
  part,
  stub,
  textOf,
  until,
} from '../harness.js';
import { JAM, lotOf, mountEditor, mountPuzzle, oneLine, packOf, says, SHORT } from './lot.js';

const BENT = 'BB..../.B..../AA..../....../....../......';

function filesOf(...content) {
  const transfer = new DataTransfer();
  transfer.items.add(new File(content, 'puzzle.txt'));
  return transfer;
}

/** No driver can drag a file in from outside. Says whether the game took the drop. */
function drop(game, dataTransfer) {
  const init = { dataTransfer, bubbles: true, composed: true, cancelable: true };
  return ['dragover', 'drop'].every((name) => !part(game, 'board').dispatchEvent(new DragEvent(name, init)));
}

describe('<traffic-jam> Copy and Paste by keys', () => {
  it('copies the puzzle as text', async () => {
    const game = await mountPuzzle({ board: JAM });
    const box = await fixture('<textarea aria-label="Notes"></textarea>');
    game.focus();
    await press('ControlLeft', 'KeyC');
    await says(game, 'Copied');
    box.focus();
    await press('ControlLeft', 'KeyV');
    await until(() => box.value);
    expect(box.value).to.equal(oneLine(JAM));
  });

  it('pastes a puzzle, but only with the focus', async () => {
    const game = await mountPuzzle({ board: JAM });
    const box = await fixture(`<textarea aria-label="Notes">${SHORT.replaceAll('/', '\n')}</textarea>`);
    box.focus();
    box.select();
    await press('ControlLeft', 'KeyC');
    await press('ControlLeft', 'KeyV');
    expect(lotOf(game)).to.equal(JAM);
    await click(game.cellRect(0, 0));
    await press('ControlLeft', 'KeyV');
    await says(game, 'Puzzle loaded');
    expect(lotOf(game)).to.equal(SHORT);
  });
});

describe('<traffic-jam> Copy and Paste buttons', () => {
  const refuse = () => Promise.reject(new DOMException('Not allowed', 'NotAllowedError'));

  it('use the clipboard, and a paste can be undone', async () => {
    const written = [];
    stub(navigator, 'clipboard', {
      readText: async () => SHORT,
      writeText: async (text) => written.push(text),
    });
    const game = await mountEditor(JAM);
    await clickButtons(game, 'copy', 'paste');
    expect([written, lotOf(game)]).to.eql([[oneLine(JAM)], SHORT]);
    await clickButtons(game, 'undo');
    expect(lotOf(game)).to.equal(JAM);
  });

  it('offer the text, selected, where the page may not write to the clipboard', async () => {
    stub(navigator, 'clipboard', undefined);
    const game = await mountEditor(JAM);
    await clickButtons(game, 'copy');
    const box = part(game, 'puzzle-text');
    expect(focused(game)).to.equal('puzzle-text');
    expect(box.value.slice(box.selectionStart, box.selectionEnd)).to.equal(oneLine(JAM));
    await keys(game, 'Escape');
    expect([has(game, 'dialog'), focused(game)]).to.eql([false, 'board']);
  });

  it('take typed text where it may not be read, and keep the box open for a bad one', async () => {
    stub(navigator, 'clipboard', { readText: refuse });
    catchWarnings();
    const game = await mountEditor(JAM);
    await clickButtons(game, 'paste');
    await type('oooo');
    await click(dialogButton(game, 'ok'));
    expect([lotOf(game), has(game, 'error')]).to.eql([JAM, true]);
    const box = part(game, 'puzzle-text');
    box.focus();
    box.setSelectionRange(4, 4);
    await type('AAoooooooooo');
    await click(dialogButton(game, 'ok'));
    expect([lotOf(game), has(game, 'dialog'), has(game, 'error')]).to.eql([
      '..../AA../..../....',
      false,
      false,
    ]);
  });
});

describe('<traffic-jam> files', () => {
  // No driver can work the system's file chooser, so the test answers in its place.
  it('opens a file', async () => {
    const game = await mountEditor(JAM);
    const input = game.shadowRoot.querySelector('[type=file]');
    input.addEventListener('click', (event) => {
      event.preventDefault();
      input.files = filesOf(`\ufeff${SHORT.replaceAll('/', '\r\n')}\r\n`).files;
      input.dispatchEvent(new Event('change'));
    });
    await clickButtons(game, 'open');
    await says(game, 'Solvable in 2 moves');
    expect([lotOf(game), input.value]).to.eql([SHORT, '']);
  });

  it('takes a dropped pack, saved as UTF-16', async () => {
    const game = await mountPuzzle({ board: JAM });
    const units = Uint16Array.from(`\ufeff${packOf(SHORT, JAM)}`, (letter) => letter.charCodeAt(0));
    expect(drop(game, filesOf(units))).to.equal(true);
    await says(game, '2 puzzles loaded');
    expect(lotOf(game)).to.equal(SHORT);
    expect(has(game, 'levels')).to.equal(true);
  });

  it('leaves dragged text to the page, and files too if it is a diagram', async () => {
    const text = new DataTransfer();
    text.setData('text/plain', SHORT);
    expect(drop(await mountPuzzle({ board: JAM }), text)).to.equal(false);
    expect(drop(await mountPuzzle({ board: JAM, mode: 'view' }), filesOf(SHORT))).to.equal(false);
  });

  const refused = { 'bad-board': () => BENT, 'over-limit': () => new Uint8Array(9e6) };
  for (const [code, content] of Object.entries(refused)) {
    it(`refuses a file with ${code}, and keeps the game`, async () => {
      const game = await mountPuzzle({ board: JAM });
      const errors = detailsOf(game, 'game-error');
      catchWarnings();
      game.input('D+1');
      drop(game, filesOf(content()));
      await until(() => part(game, 'error'));
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect([textOf(part(game, 'error')), game.score]).to.eql([errors[0].message, 1]);
    });
  }
});

describe('<traffic-jam> with a bad `board`', () => {
  const boards = {
    'a bent vehicle': [BENT, /B.*row \d, column \d/],
    'no red car': ['BB..../....../....../....../....../......', /red car/],
    'an overlap': ['6x6-right-A.0.2.h.2-B.1.1.v.2', /overlaps.*row 3, column 2/],
    'an exit out of line': ['6x6-top-A.0.2.h.2', /out of line/],
    'more than 8 MB': ['o'.repeat(9e6), /board/],
  };
  for (const [fault, [board, message]] of Object.entries(boards)) {
    it(`shows the cause of ${fault}, and keeps the puzzle in progress`, async () => {
      const game = await mountPuzzle({ board: JAM });
      const [errors, warnings] = [detailsOf(game, 'game-error'), catchWarnings()];
      game.input('D+1');
      game.board = board;
      await painted(game);
      expect(textOf(part(game, 'error'))).to.match(message);
      expect([errors.length, warnings.length, game.score]).to.eql([1, 1, 1]);
      game.restart();
      expect(lotOf(game)).to.equal(JAM);
    });
  }

  it('is playable from the start, and drops the message for a good board', async () => {
    catchWarnings();
    const game = await mountPuzzle({ board: BENT });
    expect(has(game, 'error')).to.equal(true);
    expect((await game.solve()).status).to.equal('solved');
    game.board = JAM;
    await painted(game);
    expect([lotOf(game), has(game, 'error')]).to.eql([JAM, false]);
  });
});
