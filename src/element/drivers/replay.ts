import type { Status } from '../../core/game.js';
import type { Values } from '../../core/options.js';
import { Playback } from '../../core/playback.js';
import { copyJson, type Recording } from '../../core/recording.js';
import type { AnyGame, AnyMatch } from '../match-types.js';
import type { Driver, MatchObserver } from './driver.js';
import { Timeline } from './timeline.js';

/** Plays a recording from its start, under a play head that the slider can move. */
export class ReplayDriver implements Driver {
  readonly source = 'replay';
  readonly interactive = false;
  readonly isAutoplay = false;
  readonly timeline: Timeline;

  #playback: Playback<Values>;

  /** @param close - Called when the viewer closes the replay. */
  constructor(game: AnyGame, recording: Recording, close: () => void) {
    this.#playback = new Playback(game, recording);
    this.timeline = new Timeline({
      length: recording.durationMs,
      unit: 'ms',
      unitsPerMs: () => 1,
      show: (ms, seeking) => this.#show(ms, seeking),
      close,
    });
    this.timeline.play();
  }

  get match(): AnyMatch {
    return this.#playback.match;
  }

  /** The recorded pauses take no time, so only the play head says whether the replay runs. */
  get status(): Status {
    if (this.match.status === 'over') return 'over';
    return this.timeline.playing ? 'playing' : 'paused';
  }

  get recording(): Recording {
    return copyJson(this.#playback.recording);
  }

  get waitMs(): number {
    return this.timeline.playing ? 0 : Infinity;
  }

  observe(observer?: MatchObserver): void {
    this.match.observer = observer;
  }

  advance(ms: number): void {
    this.timeline.advance(ms);
  }

  act(): undefined {
    return undefined;
  }

  pause(): void {
    this.timeline.playing = false;
  }

  resume(): void {
    this.timeline.play();
  }

  /** The start of the slider shows the game before its first input, although that may have the time 0 too. */
  #show(ms: number, seeking: boolean): void {
    if (!seeking) this.#playback.playTo(ms);
    else if (ms) this.#playback.seek(ms);
    else this.#playback.rewind();
  }
}
