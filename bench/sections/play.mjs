import { setTimeout as pass } from 'node:timers/promises';
import { quantile } from '../meters.mjs';
import { inChromium, mainThreadMs } from '../page.mjs';

export const title = 'Play in a browser';
export const method =
  'One `classic` game in headless Chromium, on its usual board and on one of ten times the cells. Real keys arrive at a person’s pace: a turn every 750 ms in Snake, four keys a second in Tetris. Main-thread time is the processor time of all tasks, by the DevTools protocol. The bare canvas takes the same keys and fills one rectangle at the same pace. Game and canvas take turns five times, and each figure is the median. The delay runs from a Left or Right key’s time stamp to the end of the frame callback that draws it, so without compositing and the display. Snake has none, since only its tick moves it.';

const PLAY = 'Main thread in play, ms/s';
const ROUNDS = 5;

const arrows = (names) => names.split(' ').map((name) => `Arrow${name}`);

const GAMES = [
  // With `wrap`, no start is too near a wall for driving in circles.
  {
    tag: 'snake-game',
    extra: 'wrap',
    boards: ['16×16', '50×52'],
    canvas: 'width="320" height="320"',
    tickMs: 250,
    keyMs: 750,
    keys: arrows('Right Down Left Up'),
  },
  {
    tag: 'tetris-game',
    extra: '',
    boards: ['10×20', '32×63'],
    canvas: 'width="331" height="521"',
    tickMs: 500,
    keyMs: 250,
    keys: arrows('Left Up Left Left Down Right Up Right Right Down Left Right Down'),
  },
];

/** Runs in the page. Every frame of Tetris draws images, so the first such call after a key belongs to its frame. */
function watchDelays() {
  window.delaysMs = [];
  let pressedMs = null;
  const onKey = ({ code, timeStamp }) => /Left|Right/.test(code) && (pressedMs ??= timeStamp);
  addEventListener('keydown', onKey, { capture: true });
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  prototype.drawImage = function (...args) {
    const sinceMs = pressedMs;
    pressedMs = null;
    if (sinceMs !== null) queueMicrotask(() => window.delaysMs.push(performance.now() - sinceMs));
    drawImage.apply(this, args);
  };
}

async function pressKeys(page, { keys, keyMs }, durationMs) {
  for (let i = 0; i * keyMs < durationMs; i++) {
    await Promise.all([page.keyboard.press(keys[i % keys.length], { delay: 60 }), pass(keyMs)]);
  }
}

/** What the browser itself spends on a game's keys and frames: a bare canvas, filled anew at each of them. */
async function measureFloor(page, game, playMs) {
  await page.evaluate((tickMs) => {
    const context = document.querySelector('canvas').getContext('2d');
    let hue = 0;
    const fill = () => {
      context.fillStyle = `hsl(${hue++} 50% 50%)`;
      context.fillRect(0, 0, 1000, 1000);
    };
    setInterval(fill, tickMs);
    addEventListener('keydown', () => requestAnimationFrame(fill));
  }, game.tickMs);
  return { [PLAY]: await mainThreadMs(page, () => pressKeys(page, game, playMs)) };
}

async function measure(page, { tag, ...pace }, playMs) {
  const game = await page.$(tag);
  const play = async (durationMs) => {
    await pressKeys(page, pace, durationMs);
    const status = await game.evaluate((element) => element.status);
    if (status !== 'playing') throw new Error(`<${tag}> is ${status}, so play was not measured.`);
  };

  await game.evaluate((element) => element.focus());
  // The first key starts the game and takes the start card away, which is no part of ordinary play.
  await play(1);
  const playing = await mainThreadMs(page, () => play(playMs));

  let delaysMs = [];
  if (tag === 'tetris-game') {
    // Apart from the rest, because the probe has a cost of its own.
    await game.evaluate((element) => element.restart());
    await play(1);
    await page.evaluate(watchDelays);
    await play(playMs);
    delaysMs = await page.evaluate(() => window.delaysMs);
    if (!delaysMs.length) throw new Error('No frame was seen to follow a key.');
  }

  await page.keyboard.press('KeyP');
  // The dialog takes a moment to appear.
  await pass(playMs / 10);
  return {
    [PLAY]: playing,
    'Paused, ms/s': await mainThreadMs(page, () => pass(playMs / 4)),
    'Median delay ms': quantile(delaysMs, 0.5),
    'Longest delay': quantile(delaysMs, 1),
  };
}

/** The median of each figure. */
function medianOf(runs) {
  const middle = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[runs.length >> 1];
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, middle(name)]));
}

export async function* rows({ scale }) {
  const playMs = scale(6000);
  for (const game of GAMES) {
    const { tag, extra, boards, canvas } = game;
    const runs = new Map([...boards, 'bare'].map((name) => [name, []]));
    // In turns, since the machine's pace drifts.
    for (let round = 0; round < scale(ROUNDS); round++) {
      for (const board of boards) {
        const [cols, rows] = board.split('×');
        const markup = `<${tag} ${extra} cols="${cols}" rows="${rows}" seed="bench" style="max-height: 100vh"></${tag}>`;
        runs.get(board).push(await inChromium(markup, (page) => measure(page, game, playMs)));
      }
      runs
        .get('bare')
        .push(await inChromium(`<canvas ${canvas}></canvas>`, (page) => measureFloor(page, game, playMs)));
    }
    const bare = medianOf(runs.get('bare'));
    for (const board of boards) {
      const figures = medianOf(runs.get(board));
      yield { Game: `\`<${tag}>\``, Board: board, Ratio: figures[PLAY] / bare[PLAY], ...figures };
    }
    yield { Game: 'A bare canvas at that pace', Board: boards[0], ...bare };
  }
}
