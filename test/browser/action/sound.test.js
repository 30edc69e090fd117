import { expect } from '@open-wc/testing';
import { click, press } from '../../support/input.js';
import { mountFocused, part, pass, stub } from '../harness.js';

describe('sound', () => {
  const { start } = OscillatorNode.prototype;
  let notes;

  beforeEach(() => {
    notes = [];
    // On a machine without speakers, Firefox never starts its audio context.
    stub(AudioContext.prototype, 'state', 'running');
    OscillatorNode.prototype.start = function (when) {
      notes.push(this);
      start.call(this, when);
    };
  });
  afterEach(() => (OscillatorNode.prototype.start = start));

  it('is off by default', async () => {
    const game = await mountFocused('<tetris-game></tetris-game>');
    await press('ArrowDown');
    expect([notes.length, part(game, 'mute')]).to.eql([0, null]);
  });

  it('plays more notes for a clear than for a lock, and none once muted', async () => {
    const game = await mountFocused(
      '<tetris-game sound board="####..####/####..####" sequence="OOO"></tetris-game>',
    );
    await press('ArrowDown');
    expect(notes.splice(0)).to.have.length(3);
    await press('ArrowDown');
    expect(notes.splice(0)).to.have.length(1);
    await click(part(game, 'mute'));
    await press('ArrowDown');
    expect([notes.length, game.state.pieces, part(game, 'mute').ariaPressed]).to.eql([0, 3, 'true']);
  });

  it('plays more notes for each row that a clear is worth', async () => {
    const counts = [];
    for (const rows of [1, 2, 3, 4]) {
      const board = `${'#####.####/'.repeat(rows)}.#########`;
      const game = await mountFocused(
        `<tetris-game sound board="${board}" sequence="II" rows="10"></tetris-game>`,
      );
      await press('ArrowUp');
      notes = [];
      await press('ArrowDown');
      counts.push([game.state.lines, notes.length]);
      game.remove();
    }
    expect(counts).to.eql([
      [1, 2],
      [2, 3],
      [3, 4],
      [4, 5],
    ]);
  });

  it('wakes an interrupted device during a gesture, and keeps no notes for later', async () => {
    const resumed = [];
    stub(AudioContext.prototype, 'state', 'interrupted');
    stub(AudioContext.prototype, 'resume', async () => resumed.push(window.event?.type));
    const game = await mountFocused('<tetris-game sound></tetris-game>');
    await press('ArrowLeft');
    game.input('hard-drop');
    expect([resumed[0], notes.length]).to.eql(['keydown', 0]);
  });

  it('drops what was due while the device was suspended', async () => {
    const waiting = [];
    stub(AudioContext.prototype, 'state', 'suspended');
    stub(AudioContext.prototype, 'resume', () => new Promise((resolve) => waiting.push(resolve)));
    const game = await mountFocused('<tetris-game sound></tetris-game>');
    for (let piece = 0; piece < 3; piece++) await press('ArrowDown');
    await pass(500);
    stub(AudioContext.prototype, 'state', 'running');
    for (const resume of waiting) resume();
    await pass(0);
    expect([game.state.pieces, notes.length]).to.eql([3, 0]);
  });

  it('is silent in autoplay', async () => {
    const game = await mountFocused('<tetris-game sound autoplay></tetris-game>');
    await pass(3000);
    expect(game.state.pieces).to.be.above(1);
    expect(notes).to.have.length(0);
  });
});
