// The day's best runs. Only recordings are kept: `verify` works out what each came to, as a server would.
import { GameError, verify } from '../../dist/cdn/engines.js';

const STORAGE_KEY = 'arcade-elements-demo:daily-runs';
const MAX_RUNS = 5;

/** The seed that `daily` stands for now. */
export const today = () => new Date().toISOString().slice(0, 10);

/** Null for anything but an ended game of today's sprint. */
function judge(recording) {
  try {
    const options = { rules: 'modern', mode: 'sprint', seed: today() };
    const { result, state } = verify(recording, { game: 'tetris-game', options });
    return result && { recording, ...result, lines: state.lines, pieces: state.pieces };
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

function readRecordings() {
  try {
    return unsaved ?? [...JSON.parse(localStorage.getItem(STORAGE_KEY))];
  } catch {
    return [];
  }
}

function rank(recordings) {
  return recordings.map(judge).filter(Boolean).sort(bestFirst).slice(0, MAX_RUNS);
}

export function readRuns() {
  return rank(readRecordings());
}

export function addRun(recording) {
  const recordings = rank([...readRecordings(), recording]).map((run) => run.recording);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(recordings));
    unsaved = null;
  } catch {
    unsaved = recordings;
  }
}
