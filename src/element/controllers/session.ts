import type { Engine, Game, Status } from '../../core/game.js';
import type { Match, MatchEvent } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import { Playback } from '../../core/playback.js';
import type { Recording } from '../../core/recording.js';
import type { PauseCause, Source } from '../events.js';
import type { Race } from '../drivers/race.js';
import { Timeline } from '../drivers/timeline.js';

/** While it is `counting`, the status that a page sees stays `ready` or `paused`. */
export type Phase = Status | 'counting';

/**
 * How the match came to the board. A `guest` is restored under other options than the element's, which so do not
 * reach it. A `stand-in` is only there to be looked at, as under the editor.
 */
export type Origin = 'dealt' | 'saved' | 'restored' | 'guest' | 'stand-in';

/**
 * Besides what a page hears: `open`, another match is on the board; `seek`, the slider was moved; `count`, a
 * countdown began or was dropped; `move`, the match may look different; `wait`, it is due sooner.
 */
export type SessionEvent = MatchEvent | 'pause' | 'resume' | 'open' | 'seek' | 'count' | 'move' | 'wait';

type Listener = (event: SessionEvent, detail?: object) => void;

/** After the page has stalled for longer than this, the game goes on where it was instead of racing ahead. */
const MAX_LAG_MS = 250;

/** The match on the board: who drives it, what phase it is in, and how real time reaches it. */
export class Session<Rules = Engine, Options = Values> {
  match!: Match<Values>;
  source: Source = 'player';
  origin: Origin = 'dealt';
  pauseCause: PauseCause = 'player';
  /** What the slider shows: a replay, or a preview that a game put here. */
  timeline: Timeline | null = null;
  /** The whole of what is being replayed. */
  replayed: Recording | null = null;
  /** The run that the player is racing. */
  race: Race | null = null;

  #listeners: Listener[] = [];
  /** When the countdown ends, on the page's clock. */
  #goAtMs: number | null = null;
  #syncedAtMs = 0;
  #advancing = false;

  get engine(): Rules {
    return this.match.engine as Rules;
  }

  /** Those of the match, which in a replay need not be the element's. */
  get options(): Required<Options> {
    return this.match.options as Required<Options>;
  }

  get status(): Status {
    const { status } = this.match;
    if (this.source !== 'replay' || status === 'over') return status;
    return this.timeline?.playing ? 'playing' : 'paused';
  }

  get phase(): Phase {
    return this.#goAtMs === null ? this.status : 'counting';
  }

  /** A person's game has begun, and has not ended. */
  get unfinished(): boolean {
    return this.source === 'player' && (this.status === 'playing' || this.status === 'paused');
  }

  /** A person's game is running. */
  get steered(): boolean {
    return this.source === 'player' && this.status === 'playing';
  }

  /** What is left of the countdown, or `Infinity`. */
  get countdownMs(): number {
    return (this.#goAtMs ?? Infinity) - performance.now();
  }

  /** Real time until something has to move. */
  get waitMs(): number {
    if (this.timeline?.playing) return 0;
    if (this.source === 'replay') return Infinity;
    return Math.min(
      this.match.waitMs,
      this.countdownMs,
      (this.steered ? this.race?.waitMs : null) ?? Infinity,
    );
  }

  /** Listeners hear each event in the order in which they were added. */
  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  open(match: Match<Values>, source: Source, origin: Origin, race: Race | null = null): void {
    this.#seat(match, source, origin);
    this.race = race;
    race?.follow(match);
    this.#tell('open');
  }

  /** Plays a recording from its start. Seeking back plays it again from there, since rules only run forward. */
  openReplay(game: Game<Values>, recording: Recording, close: () => void): void {
    let playback = new Playback(game, recording);
    this.#seat(playback.match, 'replay', 'guest');
    this.replayed = recording;
    this.timeline = new Timeline({
      length: recording.durationMs,
      unit: 'ms',
      perMs: () => 1,
      close,
      show: (ms, seeking) => {
        if (!seeking) return void playback.playTo(ms);
        playback.match.observer = undefined;
        if (ms < playback.match.timeMs || !ms) playback = new Playback(game, recording);
        this.#watch((ms ? playback.playTo(ms) : playback).match);
      },
    });
    this.timeline.play();
    this.#tell('open');
  }

  /** Puts a preview on the slider, or takes it off. */
  preview(timeline: Timeline | null): void {
    this.catchUp();
    this.timeline = timeline;
    this.#tell('seek');
  }

  /** Works the slider at the true time. */
  slide(action: (timeline: Timeline) => void): void {
    this.catchUp();
    if (this.timeline) action(this.timeline);
    this.#tell('seek');
  }

  /** Brings game time up to now. It comes before every input, which so gets its true time. */
  catchUp(): void {
    if (this.#advancing) return;
    const { match, timeline, source, waitMs } = this;
    const nowMs = performance.now();
    const ms = Math.max(0, Math.min(nowMs - this.#syncedAtMs, waitMs + MAX_LAG_MS));
    const dueMs = match.timeMs + waitMs;
    this.#syncedAtMs = nowMs;
    this.#advancing = true;
    try {
      timeline?.advance(ms);
      if (source !== 'replay') match.advance(ms);
    } finally {
      this.#advancing = false;
    }
    this.race?.follow(this.match);
    if (match.timeMs >= dueMs) this.#tell('move');
    if (this.countdownMs <= 0) this.begin();
  }

  /** Acts on the match at the true time, unless it is only to be watched. */
  act<Value>(action: (match: Match<Values>) => Value, event: 'move' | 'wait' = 'move'): Value | undefined {
    this.catchUp();
    if (this.source === 'replay' || this.origin === 'stand-in') return;
    const { waitMs } = this;
    const value = action(this.match);
    this.race?.follow(this.match);
    if (event === 'move' || this.waitMs < waitMs) this.#tell(event);
    return value;
  }

  start(): void {
    this.act((match) => match.start());
  }

  /** The player starts the game or goes on with it, now or after a countdown. */
  begin(afterMs = 0): void {
    this.#goAtMs = afterMs ? performance.now() + afterMs : null;
    if (afterMs) this.#tell('count');
    else if (this.status === 'paused') this.resume('player');
    else this.start();
  }

  pause(cause: PauseCause): void {
    const counting = this.phase === 'counting';
    this.#goAtMs = null;
    this.catchUp();
    const wasPlaying = this.status === 'playing';
    if (this.timeline) this.timeline.playing = false;
    // A pause on purpose also holds a game that had paused by itself, and would go on by itself.
    if (wasPlaying || cause === 'player' || cause === 'script') this.pauseCause = cause;
    if (wasPlaying && this.source !== 'replay') this.match.pause();
    if (wasPlaying) this.#tell('pause', { cause });
    else if (counting || this.timeline) this.#tell('count');
  }

  resume(cause: PauseCause): void {
    this.catchUp();
    if (this.status !== 'paused') return;
    this.#goAtMs = null;
    if (this.source === 'replay') this.timeline?.play();
    else this.match.resume();
    this.#tell('resume', { cause });
  }

  #seat(match: Match<Values>, source: Source, origin: Origin): void {
    this.#watch(match);
    this.source = source;
    this.origin = origin;
    this.pauseCause = 'player';
    this.timeline = this.replayed = this.race = this.#goAtMs = null;
    this.#syncedAtMs = performance.now();
  }

  #watch(match: Match<Values>): void {
    // A listener may replace the match in the middle of `advance`; the old one must then fall silent.
    if (this.match) this.match.observer = undefined;
    this.match = match;
    match.observer = (event, delta): void => {
      if (event === 'start') this.#goAtMs = null;
      this.race?.follow(match);
      this.#tell(event, event === 'score' ? { delta } : event === 'over' ? { ...match.result } : {});
    };
  }

  #tell(event: SessionEvent, detail?: object): void {
    for (const listener of this.#listeners) listener(event, detail);
  }
}
