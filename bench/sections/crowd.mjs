import { quantile, sum } from '../meters.mjs';
import { inChromium, mainThreadMs } from '../page.mjs';
import { packBoards } from '../puzzles.mjs';

const DIAGRAMS = 20;
const GAMES = ['snake-game rules="modern"', 'tetris-game rules="modern"', 'traffic-jam level="20"'];

export const title = 'A crowded page';
export const method =
  'Diagrams, and games on `autoplay`, all in sight at once in headless Chromium at 1920×1080. Ten times as many are drawn smaller, so that they fit. Snake is `modern`, which draws in every frame.';

function markupOf(times) {
  const boards = packBoards();
  const [diagramPx, gamePx] = times > 1 ? [56, 122] : [180, 360];
  const diagrams = Array.from(
    { length: DIAGRAMS * times },
    (_, i) =>
      `<traffic-jam mode="view" board="${boards[i % boards.length]}" style="width: ${diagramPx}px"></traffic-jam>`,
  );
  const games = Array.from({ length: GAMES.length * times }, (_, i) => {
    const opening = GAMES[i % GAMES.length];
    return `<${opening} autoplay seed="bench ${i}" style="width: ${gamePx}px"></${opening.split(' ')[0]}>`;
  });
  return `<div>${games.join('')}</div><div>${diagrams.join('')}</div>`;
}

/** Runs in the page. */
async function timeFrames(durationMs) {
  if (document.documentElement.scrollHeight > innerHeight) throw new Error('Not everything is in sight.');
  const gapsMs = [];
  const startMs = await new Promise(requestAnimationFrame);
  for (let lastMs = startMs; lastMs - startMs < durationMs; lastMs += gapsMs.at(-1)) {
    gapsMs.push((await new Promise(requestAnimationFrame)) - lastMs);
  }
  return gapsMs;
}

async function measure(page, durationMs) {
  // The first frames lay out and draw every element.
  await page.evaluate(timeFrames, durationMs / 5);
  let gapsMs;
  const busyMs = await mainThreadMs(page, async () => (gapsMs = await page.evaluate(timeFrames, durationMs)));
  return {
    'Frames a second': (1000 * gapsMs.length) / sum(gapsMs),
    'Longest frame ms': quantile(gapsMs, 1),
    'Main thread, ms/s': busyMs,
  };
}

export async function* rows({ scale }) {
  for (const times of [1, 10]) {
    const figures = await inChromium(markupOf(times), (page) => measure(page, scale(5000)));
    yield { Diagrams: DIAGRAMS * times, Games: GAMES.length * times, ...figures };
  }
}
