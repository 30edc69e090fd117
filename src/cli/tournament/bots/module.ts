import { fork, type ChildProcess } from 'node:child_process';
import type { Placement } from '../../../games/tetris/index.js';
import type { Settings } from '../types.js';
import { BotProcess, type Message } from './bot-process.js';
import { startTimeoutMs } from './forfeit.js';

/** A JavaScript module, in a process of its own, so that an endless loop or a crash costs only its game. */
export class ModuleBot {
  #child: ChildProcess;
  #process: BotProcess;
  #options: object;
  #timeoutMs: number;

  constructor(path: string, options: { seed: string }, { timeoutMs, verbose }: Settings) {
    // The seed would tell a bot the pieces and the apples to come.
    const { seed: _, ...openOptions } = options;
    this.#options = openOptions;
    this.#timeoutMs = timeoutMs;
    this.#child = fork(new URL('./module-host.js', import.meta.url), [path], {
      stdio: ['ignore', verbose ? process.stderr : 'ignore', 'pipe', 'ipc'],
    });
    this.#process = new BotProcess(this.#child, ['ready', 'actions'], verbose);
    this.#child.on('message', (message: Message) => {
      if (message?.type === 'fault') this.#process.fail(String(message.cause));
      else this.#process.deliver(message);
    });
  }

  async start(): Promise<void> {
    await this.#process.receive('ready', startTimeoutMs(this.#timeoutMs));
  }

  async choose(state: object, placements?: Placement[]): Promise<unknown[]> {
    // If the bot has ended, this fails and `receive` says why.
    this.#child.send({ state, context: { options: this.#options, placements } }, () => {});
    const { actions } = await this.#process.receive('actions', this.#timeoutMs);
    return [actions ?? []].flat();
  }
}
