// Plays games side by side. Each runs in a referee's process, which leads a process group of its own. The bots that
// it starts are in that group, so one signal ends them all, however they misbehave.
import { fork, type ChildProcess } from 'node:child_process';
import { InputError } from '../command.js';
import { HAS_PROCESS_GROUPS, killGroup } from './process-group.js';
import type { Outcome, Pairing, Settings } from './types.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function serversOf({ entrants }: Pairing): string[] {
  return entrants.flatMap((entrant) => (entrant.kind === 'url' ? new URL(entrant.url).origin : []));
}

function ask(referee: ChildProcess, pairing: Pairing, settings: Settings): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new InputError(`The process of game ${pairing.number} ended too soon`));
    referee.once('exit', fail).once('error', fail);
    referee.once('message', (outcome: Outcome) => {
      referee.off('exit', fail).off('error', fail);
      resolve(outcome);
    });
    referee.send({ pairing, settings });
  });
}

/** Resolves to the signal that cut the games short, or to null once all are played. */
export async function playAll(
  pairings: Pairing[],
  settings: Settings,
  jobs: number,
  onOutcome: (pairing: Pairing, outcome: Outcome) => void,
): Promise<NodeJS.Signals | null> {
  const waiting = pairings.toReversed();
  const referees = new Set<ChildProcess>();

  const start = (): ChildProcess => {
    const referee = fork(new URL('./referee.js', import.meta.url), {
      detached: HAS_PROCESS_GROUPS,
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    referees.add(referee);
    return referee;
  };
  const stop = (referee: ChildProcess): void => {
    if (referees.delete(referee) && referee.pid) killGroup(referee.pid);
  };
  const stopAll = (): void => {
    waiting.length = 0;
    referees.forEach(stop);
  };

  // A server that thought about several games at once would lose them on time, so each gets one game at a time.
  const playing = new Set<Pairing>();
  const takeNext = (): Pairing | undefined => {
    const busy = [...playing].flatMap(serversOf);
    const index = waiting.findLastIndex((pairing) => !serversOf(pairing).some((url) => busy.includes(url)));
    return index < 0 ? undefined : waiting.splice(index, 1)[0];
  };

  const work = async (): Promise<void> => {
    let referee: ChildProcess | undefined;
    for (let pairing = takeNext(); pairing; pairing = takeNext()) {
      playing.add(pairing);
      referee ??= start();
      onOutcome(pairing, await ask(referee, pairing, settings));
      playing.delete(pairing);
      // A referee is used again only if it has started no process that could still be running.
      if (pairing.entrants.some(({ kind }) => kind === 'module' || kind === 'command')) {
        stop(referee);
        referee = undefined;
      }
    }
  };

  process.on('exit', stopAll);
  const interrupted = new Promise<NodeJS.Signals>((resolve) => {
    for (const signal of SIGNALS) process.once(signal, resolve);
  });
  try {
    const finished = Promise.all(Array.from({ length: jobs }, work)).then(() => null);
    return await Promise.race([finished, interrupted]);
  } finally {
    stopAll();
  }
}
