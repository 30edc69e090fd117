// A Battlesnake server, by version 1 of the API: https://docs.battlesnake.com/api
import { randomUUID } from 'node:crypto';
import type { Cell } from '../../../core/cell.js';
import { quote } from '../../../core/errors.js';
import type { SnakeOptions, SnakeState } from '../../../games/snake/index.js';
import { Forfeit, startTimeoutMs, tooSlow } from './forfeit.js';

/** Our snakes never starve. A hazard that takes all of this is how Battlesnake's own mazes make walls. */
const FULL_HEALTH = 100;
/** The time that a server is told it has. Searching bots use all of it, so the rest of the timeout is slack. */
const USUAL_TIMEOUT_MS = 500;
const MAX_ANSWER_BYTES = 100_000;

/** Which snakes are no longer on the board. */
interface Eliminated {
  you: boolean;
  rival: boolean;
}

async function readAnswer(response: Response): Promise<string> {
  const chunks = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new Forfeit(`answered with more than ${MAX_ANSWER_BYTES} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export class BattlesnakeBot {
  #url: string;
  #timeoutMs: number;
  #game: object;
  #latencyMs = 0;

  constructor(url: string, { wrap, apples }: Required<SnakeOptions>, timeoutMs: number) {
    this.#url = url;
    this.#timeoutMs = timeoutMs;
    const settings = {
      foodSpawnChance: 0,
      minimumFood: apples,
      hazardDamagePerTurn: FULL_HEALTH,
      royale: { shrinkEveryNTurns: 0 },
      squad: {
        allowBodyCollisions: false,
        sharedElimination: false,
        sharedHealth: false,
        sharedLength: false,
      },
    };
    this.#game = {
      // Each side has an id of its own, so that a server can play against itself.
      id: randomUUID(),
      ruleset: { name: wrap ? 'wrapped' : 'standard', version: 'arcade-elements', settings },
      map: 'standard',
      timeout: Math.min(USUAL_TIMEOUT_MS, Math.ceil(timeoutMs / 2)),
      source: 'custom',
    };
  }

  async start(state: SnakeState): Promise<void> {
    await this.#post('start', this.#describe(state), startTimeoutMs(this.#timeoutMs));
  }

  async choose(state: SnakeState): Promise<unknown[]> {
    const startMs = performance.now();
    const { status, text } = await this.#post('move', this.#describe(state), this.#timeoutMs);
    this.#latencyMs = Math.round(performance.now() - startMs);
    if (status !== 200) throw new Forfeit(`answered /move with the status ${status}`);
    try {
      return [JSON.parse(text).move.toString()];
    } catch {
      throw new Forfeit(`answered /move with ${quote(text)}, not JSON with a move`);
    }
  }

  async end(state: SnakeState, eliminated: Eliminated): Promise<void> {
    // The game is decided, so a failure changes nothing.
    await this.#post('end', this.#describe(state, eliminated), this.#timeoutMs).catch(() => {});
  }

  #describe(state: SnakeState, eliminated?: Eliminated): object {
    const flip = ({ x, y }: Cell): Cell => ({ x, y: state.rows - 1 - y });
    const snakeOf = (id: string, body: Cell[], latencyMs: number): object => ({
      id,
      name: id,
      health: FULL_HEALTH,
      body: body.map(flip),
      latency: String(latencyMs),
      head: flip(body[0]),
      length: body.length,
      shout: '',
      squad: '',
      customizations: { color: '#888888', head: 'default', tail: 'default' },
    });
    const you = snakeOf('you', state.body, this.#latencyMs);
    const rival = snakeOf('rival', state.rival!.body, 0);
    const board = {
      height: state.rows,
      width: state.cols,
      food: state.apples.map(flip),
      hazards: state.walls.map(flip),
      snakes: [...(eliminated?.you ? [] : [you]), ...(eliminated?.rival ? [] : [rival])],
    };
    return { game: this.#game, turn: state.steps, board, you };
  }

  async #post(route: string, body: object, timeoutMs: number): Promise<{ status: number; text: string }> {
    const url = new URL(this.#url);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${route}`;
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
        // A student's server must not send the teacher's machine to another address.
        redirect: 'manual',
        signal: AbortSignal.timeout(timeoutMs),
      });
      return { status: response.status, text: await readAnswer(response) };
    } catch (error) {
      if (error instanceof Forfeit) throw error;
      const { name, message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
      if (name === 'TimeoutError') throw new Forfeit(tooSlow(timeoutMs));
      throw new Forfeit(`could not be reached: ${cause?.message || cause?.code || message}`);
    }
  }
}
