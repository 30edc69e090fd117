import type { Game, Status } from '../engines/game.js';
import type { Match, MatchEvent } from '../engines/match.js';
import { Playback } from '../engines/playback.js';
import type { Recording } from '../engines/recording.js';
import type { PauseCause, Source } from './events.js';
import { Timeline } from './timeline.js';

export type SessionEvent = MatchEvent | 'pause' | 'resume';

/** After the page has stalled for longer than this, the game goes on where it was instead of racing ahead. */
const MAX_LAG_MS = 250;
/** How long autoplay shows its result, and how long a player may idle before it returns. */
const ENCORE_MS = 2500;
const IDLE_MS = 30_000;

function onPurpose(cause: PauseCause): boolean {
  return cause === 'player' || cause === 'script';
}

/** The match on screen: who plays it, and how real time reaches it. */
export class Session<Options, State, Action> {
  match!: Match<Options, State, Action>;
  source: Source = 'player';
  /** What the slider shows: a replay, or a preview that the element put here. */
  timeline: Timeline | null = null;
  /** The whole of what is being replayed. */
  replayed: Recording | null = null;
  pauseCause: PauseCause = 'hidden';

  #tell: (event: SessionEvent, extra?: object) => void;
  #syncedAtMs = 0;
  #stirredAtMs = 0;
  #advancing = false;

  constructor(tell: (event: SessionEvent, extra?: object) => void) {
    this.#tell = tell;
  }

  get status(): Status {
    const { status } = this.match;
    if (this.source !== 'replay' || status === 'over') return status;
    return this.timeline?.playing ? 'playing' : 'paused';
  }

  /** Real time until the match or the timeline has to move. */
  get waitMs(): number {
    if (this.timeline?.playing) return 0;
    return this.source === 'replay' ? Infinity : this.match.waitMs;
  }

  /** Real time until autoplay, if it is on, deals a game. It waits for whoever paused on purpose. */
  get autoplayWaitMs(): number {
    const quietMs = performance.now() - this.#stirredAtMs;
    if (this.source === 'autoplay') return this.status === 'over' ? ENCORE_MS - quietMs : Infinity;
    const held = this.status === 'paused' && onPurpose(this.pauseCause);
    return held || this.waitMs < Infinity ? Infinity : IDLE_MS - quietMs;
  }

  open(match: Match<Options, State, Action>, source: Source): void {
    this.#watch(match);
    this.source = source;
    this.timeline = this.replayed = null;
    this.pauseCause = 'hidden';
    this.#syncedAtMs = performance.now();
    this.stir();
  }

  /** Opens a recording at its start. Seeking back plays it again from there, since rules only run forward. */
  openReplay(game: Game<Options, State, Action>, recording: Recording, jumped: () => void): void {
    let playback = new Playback(game, recording);
    this.open(playback.match, 'replay');
    this.replayed = recording;
    this.timeline = new Timeline({
      length: recording.durationMs,
      stride: 1000,
      perMs: () => 1,
      show: (ms, seeking) => {
        if (!seeking) return void playback.playTo(ms);
        playback.match.observer = undefined;
        if (ms < playback.match.timeMs || !ms) playback = new Playback(game, recording);
        this.#watch((ms ? playback.playTo(ms) : playback).match);
        jumped();
      },
    });
  }

  /** Someone is there, so the wait for autoplay starts again. */
  stir(): void {
    this.#stirredAtMs = performance.now();
  }

  /** Brings game time up to now. It comes before every input, which so gets its true time. */
  catchUp(): void {
    if (this.#advancing) return;
    const nowMs = performance.now();
    const ms = Math.max(0, Math.min(nowMs - this.#syncedAtMs, this.waitMs + MAX_LAG_MS));
    this.#syncedAtMs = nowMs;
    this.#advancing = true;
    try {
      const { match, timeline, source } = this;
      timeline?.advance(ms);
      if (source !== 'replay') match.advance(ms);
    } finally {
      this.#advancing = false;
    }
  }

  pause(cause: PauseCause): void {
    this.catchUp();
    const wasPlaying = this.status === 'playing';
    if (this.timeline) this.timeline.playing = false;
    // A pause on purpose also holds a game that had paused by itself, and would go on by itself.
    if (wasPlaying || onPurpose(cause)) this.pauseCause = cause;
    if (!wasPlaying) return;
    if (this.source !== 'replay') this.match.pause();
    this.#tell('pause', { cause });
  }

  resume(cause: PauseCause): void {
    this.catchUp();
    if (this.status !== 'paused') return;
    if (this.source === 'replay') this.timeline?.play();
    else this.match.resume();
    this.#tell('resume', { cause });
  }

  #watch(match: Match<Options, State, Action>): void {
    // A handler may replace the match in the middle of `advance`; the old one must then fall silent.
    if (this.match) this.match.observer = undefined;
    this.match = match;
    match.observer = (event, delta): void => {
      this.stir();
      this.#tell(event, event === 'score' ? { delta } : event === 'over' ? { ...match.result } : {});
    };
  }
}
