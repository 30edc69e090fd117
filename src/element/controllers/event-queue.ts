import type { GameError } from '../../core/errors.js';
import type { GameName } from '../../core/game.js';
import { attempt } from '../attempt.js';
import type { Late } from '../late.js';
import type { Session } from './session.js';

/** How long handlers may keep causing further events before the page gets a turn. */
const CHAIN_LIMIT_MS = 8;
/** Shorter chains are never cut, however slow their handlers are. */
const CHAIN_LIMIT_EVENTS = 32;
const FRAME_MS = 16;

export interface Detailed {
  /** What a game adds to the `detail` of every event. */
  detail?(): object;
}

/**
 * Tells the page what happens, in order and one event at a time. A bot that drops a piece on every `game-step` causes
 * the next step from inside its handler; without the queue it would overflow the stack or freeze the page.
 */
export class Page {
  #target: EventTarget;
  #game: GameName;
  #session: Session;
  #queue: Event[] = [];
  #view: Detailed;
  #dispatching = false;
  #changed = false;
  #quietUntilMs = 0;

  constructor(target: EventTarget, game: GameName, session: Session, view: Detailed) {
    this.#view = view;
    this.#target = target;
    this.#game = game;
    this.#session = session;
  }

  emit(name: string, extra?: object): void {
    const { engine, source } = this.#session;
    const detail = {
      game: this.#game,
      score: engine.score,
      level: engine.level,
      source,
      ...this.#view.detail?.(),
      ...extra,
    };
    this.#queue.push(new CustomEvent(`game-${name}`, { detail, bubbles: true, composed: true }));
    this.#flush();
  }

  /** Asks for a `game-change` from the next frame; or from a timer, if the element gets no frames. */
  changed(getsFrames: boolean): void {
    this.#changed = true;
    if (!getsFrames) setTimeout(() => this.frame(), FRAME_MS);
  }

  /** Emits `game-change`, at most once in a frame of the screen. Says how long the next may wait. */
  frame(): number {
    if (this.#changed && performance.now() >= this.#quietUntilMs) {
      this.#changed = false;
      this.#quietUntilMs = performance.now() + FRAME_MS;
      this.emit('change');
    }
    return this.#changed ? 0 : Infinity;
  }

  report = ({ code, message }: GameError): void => {
    console.warn(`<${this.#game}> ${message}`);
    this.emit('error', { code, message });
  };

  /** Runs something that may refuse its input. A refusal becomes a `game-error`. */
  guard<Value>(run: () => Value): Value | undefined {
    return attempt(run, this.report);
  }

  /** Uses a module at once if it is here, and else in turn when it comes. If it does not, that is a `game-error`. */
  need<Module>(late: Late<Module>, use: (module: Module) => unknown): void {
    if (late.now) use(late.now);
    else late.load().then(use, this.report);
  }

  #flush = (): void => {
    if (this.#dispatching) return;
    this.#dispatching = true;
    const untilMs = performance.now() + CHAIN_LIMIT_MS;
    let sent = 0;
    while (this.#queue.length && (sent++ < CHAIN_LIMIT_EVENTS || performance.now() < untilMs))
      this.#target.dispatchEvent(this.#queue.shift() as Event);
    this.#dispatching = false;
    // A timer, since an element that is in no page gets no frames.
    if (this.#queue.length) setTimeout(this.#flush);
  };
}
