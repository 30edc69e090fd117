import { spawnSync } from 'node:child_process';
import { timed } from './meters.mjs';

/**
 * Has a shell command solve the boards. The time is the command's own figure if it gives one, and otherwise
 * includes its start. Returns null if it is not done within `limitMs`.
 */
export function askPeer(command, boards, limitMs) {
  const input = `${boards.join('\n')}\n`;
  const { value: run, ms } = timed(() =>
    spawnSync(command, {
      shell: true,
      input,
      encoding: 'utf8',
      timeout: limitMs,
      stdio: ['pipe', 'pipe', 'inherit'],
    }),
  );
  if (run.error?.code === 'ETIMEDOUT') return null;
  // A peer may well refuse lots of some size.
  if (run.status !== 0) return { note: `ended with ${run.signal ?? `code ${run.status}`}` };
  const numbers = run.stdout.trim().split('\n').map(parseFloat);
  const ownMs = numbers[boards.length];
  const moves = numbers.slice(0, boards.length);
  return Number.isFinite(ownMs) ? { moves, ms: ownMs } : { moves, ms, note: 'with its start' };
}
