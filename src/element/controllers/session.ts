import type { Status } from '../../core/game.js';
import type { MatchEvent } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import type { Driver } from '../drivers/driver.js';
import type { Timeline } from '../drivers/timeline.js';
import { Emitter } from '../emitter.js';
import type { PauseCause } from '../events.js';
import type { AnyMatch } from '../match-types.js';

/** During a countdown, the status that a page sees stays `ready` or `paused`. */
export type Phase = Status | 'countdown';

/** How the match came to the board. A `placeholder` only gives the painter something to draw, and takes no input. */
export type Origin = 'new' | 'saved' | 'restored' | 'placeholder';

export type SessionChange =
  | MatchEvent
  | { type: 'pause'; cause: PauseCause }
  | { type: 'resume'; cause: PauseCause }
  /** Another match is on the board. */
  | { type: 'open' }
  /** The slider was moved, or something was put on it or taken off. */
  | { type: 'seek' }
  /** A countdown began or was cancelled. */
  | { type: 'countdown' }
  /** The board may look different. */
  | { type: 'move' }
  /** The match is due sooner than it was. */
  | { type: 'reschedule' };

/** `settled` follows each group of changes, once every listener has handled them. The page is told only then. */
export type SessionEvent = SessionChange | { type: 'settled'; changes: SessionChange[] };

/** After the page has stalled for longer than this, the game goes on where it was and does not jump ahead. */
const MAX_LAG_MS = 250;

/** The match on the board: its driver, its phase, and how real time reaches it. */
export class Session<Live = unknown, Options = Values> extends Emitter<SessionEvent> {
  /** Set by the element's first update. */
  driver!: Driver;
  origin: Origin = 'new';
  /** The match has other options than the element, so changes to live attributes do not reach it. */
  hasOtherOptions = false;
  pauseCause: PauseCause = 'player';

  #preview: Timeline | null = null;
  /** When the countdown ends, by `performance.now()`. */
  #countdownEndMs: number | null = null;
  #syncedAtMs = 0;
  #advancing = false;

  /** False until the element's first update. */
  get hasMatch(): boolean {
    return !!this.driver;
  }

  get match(): AnyMatch<Live, Options> {
    return this.driver.match as AnyMatch<Live, Options>;
  }

  /** The state of the match, not a copy. It must not be changed. */
  get state(): Live {
    return this.match.liveState;
  }

  /** The options of the match, which in a replay need not be the element's. */
  get options(): Required<Options> {
    return this.match.options;
  }

  get status(): Status {
    return this.driver.status;
  }

  get phase(): Phase {
    return this.#countdownEndMs === null ? this.status : 'countdown';
  }

  /** What the slider shows: a replay, or a game's preview. */
  get timeline(): Timeline | null {
    return this.driver.timeline ?? this.#preview;
  }

  /** A person's game has begun, and has not ended. */
  get unfinished(): boolean {
    return this.driver.interactive && (this.status === 'playing' || this.status === 'paused');
  }

  /** A person's game is running. */
  get inPlay(): boolean {
    return this.driver.interactive && this.status === 'playing';
  }

  /** A person's game is running, or is about to. */
  get active(): boolean {
    return this.inPlay || this.phase === 'countdown';
  }

  /** What is left of the countdown, or `Infinity`. */
  get countdownMs(): number {
    return (this.#countdownEndMs ?? Infinity) - performance.now();
  }

  /** Real time until something has to move. */
  get waitMs(): number {
    return this.#preview?.playing ? 0 : Math.min(this.driver.waitMs, this.countdownMs);
  }

  open(driver: Driver, origin: Origin, hasOtherOptions = false): void {
    // A listener may replace the match in the middle of `advance`, and the old one must then report nothing more.
    this.driver?.observe();
    this.driver = driver;
    this.origin = origin;
    this.hasOtherOptions = hasOtherOptions;
    this.pauseCause = 'player';
    this.#preview = this.#countdownEndMs = null;
    this.#syncedAtMs = performance.now();
    driver.observe((events) => {
      if (events[0].type === 'start') this.#countdownEndMs = null;
      this.#report(...events);
    });
    this.#report({ type: 'open' });
  }

  /** Puts a preview on the slider, or takes it off. */
  preview(timeline: Timeline | null): void {
    this.catchUp();
    this.#preview = timeline;
    this.#report({ type: 'seek' });
  }

  /** Changes the slider's play head. */
  withTimeline(action: (timeline: Timeline) => void): void {
    this.catchUp();
    if (this.timeline) action(this.timeline);
    this.#report({ type: 'seek' });
  }

  /** Brings game time up to now. It runs before every input, so that the input gets its true time. */
  catchUp(): void {
    if (this.#advancing) return;
    const { driver, match, waitMs } = this;
    const nowMs = performance.now();
    const ms = Math.max(0, Math.min(nowMs - this.#syncedAtMs, waitMs + MAX_LAG_MS));
    const dueMs = match.timeMs + waitMs;
    this.#syncedAtMs = nowMs;
    this.#advancing = true;
    try {
      this.#preview?.advance(ms);
      driver.advance(ms);
    } finally {
      this.#advancing = false;
    }
    if (match.timeMs >= dueMs) this.#report({ type: 'move' });
    if (this.countdownMs <= 0) this.begin();
  }

  /**
   * Acts on the match at the present time. Returns undefined if the match takes no input.
   * @param visible - False for an action that changes nothing on the board, which saves a repaint.
   */
  act<Value>(action: (match: AnyMatch) => Value, visible = true): Value | undefined {
    this.catchUp();
    if (this.origin === 'placeholder') return;
    const { waitMs } = this;
    const value = this.driver.act(action);
    if (visible) this.#report({ type: 'move' });
    else if (this.waitMs < waitMs) this.#report({ type: 'reschedule' });
    return value;
  }

  start(): void {
    this.act((match) => match.start());
  }

  /** The player starts or resumes the game, now or after a countdown. */
  begin(countdownMs = 0): void {
    this.#countdownEndMs = countdownMs ? performance.now() + countdownMs : null;
    if (countdownMs) this.#report({ type: 'countdown' });
    else if (this.status === 'paused') this.resume('player');
    else this.start();
  }

  pause(cause: PauseCause): void {
    if (this.driver.remote) return;
    const wasCounting = this.phase === 'countdown';
    this.#countdownEndMs = null;
    this.catchUp();
    const wasPlaying = this.status === 'playing';
    if (this.#preview) this.#preview.playing = false;
    // A deliberate pause replaces an automatic one, which would otherwise end by itself.
    if (wasPlaying || cause === 'player' || cause === 'script') this.pauseCause = cause;
    this.driver.pause();
    if (wasPlaying) this.#report({ type: 'pause', cause });
    else if (wasCounting || this.timeline) this.#report({ type: 'countdown' });
  }

  resume(cause: PauseCause): void {
    this.catchUp();
    if (this.status !== 'paused') return;
    this.#countdownEndMs = null;
    this.driver.resume();
    this.#report({ type: 'resume', cause });
  }

  #report(...changes: SessionChange[]): void {
    for (const change of changes) this.emit(change);
    this.emit({ type: 'settled', changes });
  }
}
