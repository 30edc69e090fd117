import type { ChildProcess } from 'node:child_process';
import { systemCause } from '../../files.js';
import { Forfeit, tooSlow } from './forfeit.js';

/** So much of what a bot last wrote to standard error is kept, to say why it ended. */
const KEPT_CHARACTERS = 2000;
/** A process that the bot started may hold its output open after the bot itself has ended. */
const LAST_OUTPUT_MS = 200;

export type Message = Record<string, unknown>;

/** The process of a bot. It turns a crash or silence into a `Forfeit`. The pool ends it after the game. */
export class BotProcess {
  /** The newest message of each type that has not been taken yet. */
  #unread = new Map<unknown, Message>();
  #fault: Forfeit | null = null;
  #wake = (): void => {};

  /** @param types - The types of message that the bot may be waited for. Others are ignored. */
  constructor(
    child: ChildProcess,
    private readonly types: string[],
    verbose: boolean,
  ) {
    let errorText = '';
    child.stderr!.setEncoding('utf8').on('data', (text: string) => {
      errorText = (errorText + text).slice(-KEPT_CHARACTERS);
      if (verbose) process.stderr.write(text);
    });
    const ended = (): void => {
      const how = child.signalCode
        ? `was ended by ${child.signalCode}`
        : `exited with code ${child.exitCode}`;
      const lines = errorText.trim().split('\n');
      const cause = lines.findLast((line) => /error|panic/i.test(line)) ?? lines.at(-1)!;
      this.fail(cause ? `${how}: ${cause.trim().slice(0, 200)}` : how);
    };
    child.on('error', (error) => this.fail(`could not be run: ${systemCause(error)}`));
    child.on('close', ended).on('exit', () => setTimeout(ended, LAST_OUTPUT_MS));
    // Writing to a bot that has ended fails, but its exit says more about why.
    child.stdin?.on('error', () => {});
  }

  deliver(message: Message): void {
    if (this.types.includes(message?.type as string)) this.#unread.set(message.type, message);
    this.#wake();
  }

  fail(cause: string): void {
    this.#fault ??= new Forfeit(cause);
    this.#wake();
  }

  /** Waits until the bot has ended or is at fault, or the time is up. */
  async waitForEnd(timeoutMs: number): Promise<void> {
    // No message has this type.
    await this.receive('', timeoutMs).catch(() => {});
  }

  /** Waits for a message of one type. */
  async receive(type: string, timeoutMs: number): Promise<Message> {
    let lastChance: NodeJS.Immediate | undefined;
    const timer = setTimeout(() => {
      // On a busy machine the answer may have come but not been read yet, so input gets its turn first.
      lastChance = setImmediate(() => this.fail(tooSlow(timeoutMs)));
    }, timeoutMs);
    while (!this.#unread.has(type) && !this.#fault) await new Promise<void>((wake) => (this.#wake = wake));
    clearTimeout(timer);
    clearImmediate(lastChance);
    const message = this.#unread.get(type);
    if (!message) throw this.#fault;
    this.#unread.delete(type);
    return message;
  }
}
