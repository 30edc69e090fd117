// Runs a function in a fresh process, so that it has its own peak memory and inherits no compiled code.
import { fork } from 'node:child_process';
import { once } from 'node:events';

/**
 * Calls `work`, which the module at `url` must export under its own name. Resolves to the object that it
 * returns, plus the column of peak memory; or to null if it is not done within `limitMs`.
 */
export function isolate(url, work, args, limitMs) {
  const child = fork(new URL('child.mjs', import.meta.url), { serialization: 'advanced', timeout: limitMs });
  let answer = null;
  child.on('message', (message) => (answer = message));
  child.send({ url, name: work.name, args });
  return once(child, 'close').then(([code, signal]) => {
    if (answer || child.killed) return answer;
    throw new Error(`${work.name} ended with ${signal ?? `code ${code}`}`);
  });
}
