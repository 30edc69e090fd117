import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { quote } from '../../../core/errors.js';
import type { Placement } from '../../../games/tetris/index.js';
import type { TetrisEngine } from '../../../games/tetris/rules/engine.js';
import type { Settings } from '../types.js';
import { BotProcess, type Message } from './bot-process.js';
import { Forfeit, startTimeoutMs } from './forfeit.js';
import { countDrawn, findPlacement, positionOf, type TbpMove } from './tbp-messages.js';

const MAX_LINE_CHARACTERS = 1_000_000;
const ASK_AGAIN_MS = 5;
/** A bot has this long to leave by itself after `quit`. */
const QUIT_MS = 500;

/** The move that was chosen last, and how many pieces had locked and been drawn before it. */
interface LastTurn {
  move: TbpMove;
  place: Placement;
  pieces: number;
  drawn: number;
}

/** A program that speaks the Tetris Bot Protocol on its standard input and output. */
export class TbpBot {
  #child: ChildProcessWithoutNullStreams;
  #process: BotProcess;
  #side: TetrisEngine;
  #settings: Settings;
  #lastTurn: LastTurn | null = null;
  #isCalculating = false;
  #partOfLine = '';

  constructor(
    { command, shell }: { command: string; shell: boolean },
    side: TetrisEngine,
    settings: Settings,
  ) {
    this.#side = side;
    this.#settings = settings;
    this.#child = spawn(command, { shell });
    this.#process = new BotProcess(this.#child, ['info', 'ready', 'suggestion'], settings.verbose);
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => this.#read(text));
  }

  async start(): Promise<void> {
    const timeoutMs = startTimeoutMs(this.#settings.timeoutMs);
    await this.#process.receive('info', timeoutMs);
    this.#send({ type: 'rules', randomizer: positionOf(this.#side).randomizer.type });
    await this.#process.receive('ready', timeoutMs);
  }

  async choose(_state: object, placements: Placement[]): Promise<unknown[]> {
    const side = this.#side;
    this.#update();
    if (this.#settings.thinkMs) await delay(this.#settings.thinkMs);
    const moves = await this.#suggest();
    for (const move of moves) {
      const place = findPlacement(move, placements, side.rows);
      if (!place) continue;
      this.#lastTurn = { move, place, pieces: side.pieces, drawn: countDrawn(side) };
      return place.actions;
    }
    throw new Forfeit(`suggested an illegal move: ${JSON.stringify(moves[0]).slice(0, 200)}`);
  }

  async end(): Promise<void> {
    if (this.#isCalculating) this.#send({ type: 'stop' });
    this.#send({ type: 'quit' });
    await this.#process.waitForEnd(QUIT_MS);
  }

  /** Tells the bot what has happened. The protocol has no message for garbage, so then the bot starts afresh. */
  #update(): void {
    const side = this.#side;
    const last = this.#lastTurn;
    if (last && this.#wentAsForeseen(last)) {
      this.#send({ type: 'play', move: last.move });
      for (const piece of side.next.slice(last.drawn - countDrawn(side)))
        this.#send({ type: 'new_piece', piece });
      return;
    }
    if (this.#isCalculating) this.#send({ type: 'stop' });
    this.#send({ type: 'start', ...positionOf(side) });
    this.#isCalculating = true;
  }

  #wentAsForeseen({ move, place, pieces }: LastTurn): boolean {
    const lock = this.#side.lastLock;
    if (!lock || this.#side.pieces !== pieces + 1) return false;
    return !lock.risenRows && lock.spin === move.spin && isDeepStrictEqual(lock.cells, place.cells);
  }

  /** A bot that has only just started may have no move yet, so it is asked again while its time lasts. */
  async #suggest(): Promise<TbpMove[]> {
    const { timeoutMs } = this.#settings;
    const untilMs = performance.now() + timeoutMs;
    do {
      this.#send({ type: 'suggest' });
      const { moves } = await this.#process.receive('suggestion', timeoutMs);
      if (!Array.isArray(moves)) throw new Forfeit('sent a suggestion without a list of moves');
      if (moves.length) return moves;
      await delay(ASK_AGAIN_MS);
    } while (performance.now() < untilMs);
    throw new Forfeit('suggested no move');
  }

  #send(message: Message): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  #read(text: string): void {
    const lines = (this.#partOfLine + text).split('\n');
    this.#partOfLine = lines.pop()!;
    for (const line of lines) if (line.trim()) this.#readLine(line);
    if (this.#partOfLine.length <= MAX_LINE_CHARACTERS) return;
    this.#process.fail(`sent a line of more than ${MAX_LINE_CHARACTERS} characters`);
    this.#child.stdout.destroy();
  }

  #readLine(line: string): void {
    try {
      const message = JSON.parse(line);
      if (message?.type === 'error') this.#process.fail(`sent the error ${quote(message.reason)}`);
      else this.#process.deliver(message);
    } catch {
      this.#process.fail(`sent a line that is not JSON: ${quote(line)}`);
    }
  }
}
