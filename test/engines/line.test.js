import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { formatRecording, legalMoves, Match, parseRecording, Random } from '../../src/engines.js';
import { snake, tetris, trafficJam, verify } from '../../src/engines.js';
import { writeLine } from '../../src/core/line.js';
import { outcomeOf, play, refusal, scriptedGames } from './games.js';
import { ACTIONS } from './tetris/setup.js';

const read = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8');
const namesIn = (folder) => readdirSync(new URL(`../fixtures/${folder}`, import.meta.url));
const SEED = 'k3j2h4g5x1';

/** Waits as people's are spread: log-normally, with one in six over 2.7 times the median. */
function humanWaitMs(random, medianMs) {
  const normal = Array.from({ length: 12 }, () => random.nextInt(1000) / 1000).reduce((a, b) => a + b) - 6;
  return Math.round(medianMs * Math.exp(normal));
}

function assertShort(recording) {
  const allowed = 3 * recording.inputs.length + 200 + (recording.options.board?.length ?? 0);
  const { length } = formatRecording(recording);
  assert.ok(length <= allowed, `${length} characters for ${recording.inputs.length} inputs`);
}

describe('a line', () => {
  it('is letters and digits, and gives back the recording and its outcome', () => {
    const property = fc.property(scriptedGames, (played) => {
      const match = play(played);
      const line = formatRecording(match.recording);
      assert.match(line, /^rec1[0-9A-Za-z]+$/);
      assert.deepEqual(parseRecording(line), match.recording);
      assert.deepEqual(outcomeOf(verify(line)), outcomeOf(match));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('holds any text, any wait, and games, options and actions that are yet to come', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom('"', '\\', '\0', '\x7f', '\x80', '\ud800', '\\u0041', 'left', 'null', '"tap","', '],['),
    );
    const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
    const values = fc.dictionary(
      text,
      fc.oneof(text, fc.nat(), fc.boolean(), fc.constantFrom(null, 0.1 + 0.2)),
    );
    const deed = fc.oneof(fc.tuple(fc.constant('tap'), text), fc.tuple(fc.constant('set'), values));
    const waitMs = fc.oneof(fc.nat(20), fc.nat(5000), fc.nat(4_000_000));
    const deeds = fc.array(fc.tuple(waitMs, deed), { maxLength: 20 });
    const property = fc.property(text, values, deeds, fc.boolean(), (game, options, deeds, lastsADay) => {
      let ms = 0;
      const inputs = deeds.map(([waitMs, deed]) => [(ms += waitMs), ...deed]);
      const json = JSON.stringify({
        format: 1,
        game,
        options,
        inputs,
        durationMs: lastsADay ? 86_400_000 : ms,
      });
      assert.equal(JSON.stringify(parseRecording(formatRecording(JSON.parse(json)))), json);
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it('is read when it was wrapped or saved to a file, as JSON is', () => {
    const { recording } = new Match(tetris);
    const wrapped = formatRecording(recording).replace(/.{20}/g, '$&\r\n ');
    for (const text of [wrapped, JSON.stringify(recording)])
      assert.deepEqual(parseRecording(`\ufeff ${text}\r\n`), recording);
  });

  it('is not made of what is no recording', () => {
    assert.throws(() => formatRecording(null), refusal('bad-recording', /not null/));
  });
});

describe('a line takes at most 3 characters an input, plus 200 and any board', () => {
  it('for every frozen game', () => {
    for (const name of namesIn('recordings-1'))
      assertShort(JSON.parse(read(`recordings-1/${name}`)).recording);
  });

  it('at every length of a duel with many options, where any key may come next', () => {
    const random = new Random(1);
    const { recording } = new Match(tetris, {
      rules: 'modern',
      mode: 'marathon',
      seed: SEED,
      timeLimit: 120,
    });
    Object.assign(recording.options, { goal: 't-spin-double:3', noHold: true, rival: 'human' });
    for (let count = 0; count < 1000; count++) {
      if (count < 100 ? count % 5 === 0 : count % 100 === 0) assertShort(recording);
      const action = ['', '2:'][random.nextInt(2)] + ACTIONS[random.nextInt(ACTIONS.length)];
      recording.durationMs += humanWaitMs(random, 120);
      recording.inputs.push([recording.durationMs, ['press', 'release'][random.nextInt(2)], action]);
    }
  });

  for (const [medianMs, moves] of [
    [1000, 1000],
    [2000, 400],
    [5000, 200],
    [20_000, 100],
  ]) {
    it(`for ${moves} aimless moves of Traffic Jam, with ${medianMs} ms of thought for each`, () => {
      const random = new Random(moves);
      const board = 'IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM';
      const match = new Match(trafficJam, { board, seed: SEED });
      for (let move = 1; move <= moves; move++) {
        const legal = legalMoves(match.state);
        assert.ok(match.input(legal[random.nextInt(legal.length)]));
        match.advance(humanWaitMs(random, medianMs));
        if (move % (moves / 10) === 0) assertShort(match.recording);
      }
    });
  }

  it('on the biggest board', () => {
    const random = new Random(1);
    const row = () => Array.from({ length: 200 }, () => '#..'[random.nextInt(3)]).join('');
    assertShort(new Match(snake, { board: Array.from({ length: 200 }, row).join('/') }).recording);
  });
});

describe('a GameError answers', () => {
  const { recording } = JSON.parse(read('recordings-1/traffic.json'));
  const line = formatRecording(recording);
  const assertSpoilt = (text) =>
    assert.throws(() => parseRecording(text), refusal('bad-recording', /damaged/));

  it('a line cut anywhere, or with more after it', () => {
    for (let length = 0; length < line.length; length++) assertSpoilt(line.slice(0, length));
    for (const tail of ['0', '.', line]) assertSpoilt(line + tail);
  });

  it('a line with any character changed, dropped or added', () => {
    const damage = [fc.nat(line.length - 1), fc.nat(1), fc.constantFrom('', ...'0123AZabyz-_%é')];
    const property = fc.property(...damage, (at, dropped, added) => {
      const text = line.slice(0, at) + added + line.slice(at + dropped);
      if (text !== line) assertSpoilt(text);
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });

  it('a sound line that holds a bad recording', () => {
    const refuses = (changes, ...expected) =>
      assert.throws(() => parseRecording(writeLine({ ...recording, ...changes })), refusal(...expected));
    refuses({ format: 2 }, 'unknown-format', /format is 2/);
    refuses({ durationMs: 86_400_001 }, 'over-limit', /24 hours/);
    refuses({ inputs: [[0, 'win']] }, 'bad-recording', /malformed input/);
  });
});

it('a short line stands for little, however repetitive the recording', () => {
  const { recording } = new Match(tetris);
  const inputs = Array(10_000).fill([0, 'start']);
  assert.ok(formatRecording({ ...recording, inputs }).length > 0.75 * inputs.length);
  const options = { seed: '"tap","'.repeat(10_000), board: '.'.repeat(10_000) };
  assert.ok(formatRecording({ ...recording, options }).length > JSON.stringify(options).length / 4);
});

// Lines that players may hold. If one fails, the format has changed: mend the code, never the fixture.
describe('lines of format 1', () => {
  for (const name of namesIn('lines-1')) {
    it(name, () => {
      const { line, recording } = JSON.parse(read(`lines-1/${name}`));
      assert.deepEqual(parseRecording(line), recording);
      assert.equal(formatRecording(recording), line);
    });
  }
});
