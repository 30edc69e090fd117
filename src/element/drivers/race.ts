import type { Values } from '../../core/options.js';
import { Playback } from '../../core/playback.js';
import { formatRecording } from '../../core/read-recording.js';
import type { RecordedInput, Recording } from '../../core/recording.js';
import type { AnyGame, AnyMatch } from '../match-types.js';

function firstMoveMs(inputs: RecordedInput[]): number | undefined {
  return inputs.find(([, kind]) => kind === 'tap' || kind === 'press')?.[0];
}

/** A recorded run that keeps step with the player's game, and never affects it. */
export class Race {
  readonly line: string;
  readonly recording: Recording;
  /** The run as it ended. */
  readonly final: AnyMatch;

  #playback: Playback<Values>;
  /** How far the run's clock is ahead of the player's. In a game that waits for input, the first moves are lined up. */
  #offsetMs?: number;
  #nextInput = 0;

  /** @param recording - One that is known to be valid. */
  constructor(game: AnyGame, recording: Recording) {
    this.recording = recording;
    this.line = formatRecording(recording);
    this.final = new Playback(game, recording).playTo().match;
    this.#playback = new Playback(game, recording);
    if ((game.rules.dueMs?.(this.match.liveState) ?? Infinity) < Infinity) this.#offsetMs = 0;
  }

  get match(): AnyMatch {
    return this.#playback.match;
  }

  /** Game time until the run next moves. */
  get waitMs(): number {
    const { timeMs, waitMs } = this.match;
    if (this.#offsetMs === undefined || timeMs >= this.recording.durationMs) return Infinity;
    return Math.min(waitMs, (this.recording.inputs[this.#nextInput]?.[0] ?? Infinity) - timeMs);
  }

  /** Brings the run to the player's game time. */
  follow(player: AnyMatch): void {
    const { inputs, durationMs } = this.recording;
    if (player.status === 'ready') return;
    if (this.#offsetMs === undefined) {
      const startMs = firstMoveMs(player.inputsFrom(0));
      if (startMs === undefined) return;
      this.#offsetMs = (firstMoveMs(inputs) ?? 0) - startMs;
    }
    const untilMs = Math.min(durationMs, player.timeMs + this.#offsetMs);
    this.#playback.playTo(untilMs);
    while (inputs[this.#nextInput]?.[0] <= untilMs) this.#nextInput++;
  }
}
