import type { Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import { formatRecording, Playback } from '../../core/playback.js';
import type { RecordedInput, Recording } from '../../core/recording.js';

function firstMoveMs(inputs: RecordedInput[]): number | undefined {
  return inputs.find(([, kind]) => kind === 'tap' || kind === 'press')?.[0];
}

/** A recorded run that keeps step with the player's game, and never touches it. */
export class Race {
  readonly line: string;
  readonly recording: Recording;

  #playback: Playback<Values>;
  /** How far the rival's clock is ahead. Where nothing moves until a player does, both set off with their first move. */
  #leadMs?: number;
  #nextInput = 0;

  /** @param recording - One that plays to its end. */
  constructor(game: Game<Values>, recording: Recording) {
    this.recording = recording;
    this.line = formatRecording(recording);
    this.#playback = new Playback(game, recording);
    if (this.match.engine.dueMs < Infinity) this.#leadMs = 0;
  }

  get match(): Match<Values> {
    return this.#playback.match;
  }

  /** Game time until the rival next moves. */
  get waitMs(): number {
    const { timeMs, waitMs } = this.match;
    if (this.#leadMs === undefined || timeMs >= this.recording.durationMs) return Infinity;
    return Math.min(waitMs, (this.recording.inputs[this.#nextInput]?.[0] ?? Infinity) - timeMs);
  }

  follow(player: Match<Values>): void {
    const { inputs, durationMs } = this.recording;
    if (player.status === 'ready') return;
    if (this.#leadMs === undefined) {
      const startMs = firstMoveMs(player.inputsFrom(0));
      if (startMs === undefined) return;
      this.#leadMs = (firstMoveMs(inputs) ?? 0) - startMs;
    }
    const untilMs = Math.min(durationMs, player.timeMs + this.#leadMs);
    this.#playback.playTo(untilMs);
    while (inputs[this.#nextInput]?.[0] <= untilMs) this.#nextInput++;
  }
}
