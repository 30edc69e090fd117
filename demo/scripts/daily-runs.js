// A day's best runs. Only recordings are kept: `verify` works out what each came to, as a server would.
import { formatRecording, GameError, verify } from '../../dist/cdn/engines.js';

const STORAGE_KEY = 'arcade-elements-demo:daily-runs';
const MAX_RUNS = 5;
const SPRINT = { game: 'tetris-game', options: { rules: 'modern', mode: 'sprint' } };

/** The seed that `daily` stands for now. */
export const today = () => new Date().toISOString().slice(0, 10);

/** What a recording or its line came to. Null for anything but an ended game of some day's sprint. */
export function judge(recording) {
  try {
    const { result, state, options } = verify(recording, SPRINT);
    if (!result || !/^\d{4}-\d\d-\d\d$/.test(options.seed)) return null;
    const line = formatRecording(recording);
    return { line, day: options.seed, ...result, lines: state.lines, pieces: state.pieces };
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

/** Finished runs by their time, then the others by how far they got. */
function bestFirst(a, b) {
  return b.won - a.won || (a.won ? a.durationMs - b.durationMs : b.lines - a.lines);
}

/** Stands in for the storage where that is forbidden, spoilt or full. */
let unsaved = null;

function storedRuns() {
  try {
    return unsaved ?? JSON.parse(localStorage.getItem(STORAGE_KEY)).map(judge).filter(Boolean);
  } catch {
    return [];
  }
}

function bestOf(runs, day) {
  return runs
    .filter((run) => run.day === day)
    .sort(bestFirst)
    .slice(0, MAX_RUNS);
}

export const readRuns = (day) => bestOf(storedRuns(), day);

/** A run counts for the day whose pieces it had, also if it ends after midnight. Today's runs stay beside it. */
export function addRun(run) {
  const runs = [...storedRuns(), run];
  const kept = [...new Set([run.day, today()])].flatMap((day) => bestOf(runs, day));
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(kept.map(({ line }) => line)));
    unsaved = null;
  } catch {
    unsaved = kept;
  }
}
