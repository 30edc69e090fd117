import type { GameError } from '../../core/errors.js';
import { attempt } from '../attempt.js';
import type { GameEventMap } from '../events.js';
import type { Session, SessionChange } from './session.js';

/** How long handlers may keep causing further events before the page gets a turn. */
const CHAIN_LIMIT_MS = 8;
/** Shorter chains are never interrupted, however slow their handlers are. */
const CHAIN_LIMIT_EVENTS = 32;
const FRAME_MS = 16;

interface Dependencies {
  session: Session;
  visibility: { visible: boolean };
  /** What the game adds to the `detail` of every event. */
  extraDetail(): object;
  /** Whether the match that has just opened gets a `game-ready`. */
  isReady(): boolean;
}

/**
 * Dispatches the element's DOM events, in order and one at a time. A bot that drops a piece on every `game-step` causes
 * the next step from inside its handler. Without a queue, it would overflow the stack or freeze the page.
 */
export class EventQueue {
  #target: EventTarget;
  #gameName: string;
  #dependencies: Dependencies;
  #queue: Event[] = [];
  #dispatching = false;
  #changePending = false;
  #nextChangeAtMs = 0;

  constructor(target: EventTarget, gameName: string, dependencies: Dependencies) {
    this.#target = target;
    this.#gameName = gameName;
    this.#dependencies = dependencies;
    dependencies.session.on('settled', ({ changes }) => {
      // All are queued before any handler runs, since a handler may replace the match.
      for (const change of changes) this.#queueFor(change);
      this.#flush();
    });
  }

  dispatch(type: keyof GameEventMap, detail?: object): void {
    this.#add(type, detail);
    this.#flush();
  }

  /** Asks for a `game-change` in the next frame. An element that is out of sight gets no frames, and uses a timer. */
  requestChange(): void {
    this.#changePending = true;
    if (!this.#dependencies.visibility.visible) setTimeout(() => this.frame(), FRAME_MS);
  }

  /** Dispatches `game-change`, at most once in a frame of the screen. Returns how long the next frame may wait. */
  frame(): number {
    if (this.#changePending && performance.now() >= this.#nextChangeAtMs) {
      this.#changePending = false;
      this.#nextChangeAtMs = performance.now() + FRAME_MS;
      this.dispatch('game-change');
    }
    return this.#changePending ? 0 : Infinity;
  }

  reportError({ code, message }: GameError): void {
    console.warn(`<${this.#gameName}> ${message}`);
    this.dispatch('game-error', { code, message });
  }

  /** Runs code that may refuse its input. A refusal becomes a `game-error`. */
  guard<Value>(run: () => Value): Value | undefined {
    return attempt(run, (error) => this.reportError(error));
  }

  #queueFor(change: SessionChange): void {
    const { type, ...detail } = change;
    switch (type) {
      case 'open':
        if (this.#dependencies.isReady()) this.#add('game-ready');
        break;
      case 'over':
        this.#add('game-over', { ...this.#dependencies.session.match.result });
        break;
      case 'start':
      case 'step':
      case 'score':
      case 'pause':
      case 'resume':
        this.#add(`game-${type}`, detail);
        break;
      case 'seek':
      case 'move':
        break;
      default:
        return;
    }
    this.requestChange();
  }

  #add(type: keyof GameEventMap, extra?: object): void {
    const { session, extraDetail } = this.#dependencies;
    const { score, level } = session.match;
    const detail = {
      game: this.#gameName,
      score,
      level,
      source: session.driver.source,
      ...extraDetail(),
      ...extra,
    };
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #flush(): void {
    if (this.#dispatching || !this.#queue.length) return;
    this.#dispatching = true;
    const untilMs = performance.now() + CHAIN_LIMIT_MS;
    let sent = 0;
    while (this.#queue.length && (sent++ < CHAIN_LIMIT_EVENTS || performance.now() < untilMs)) {
      this.#target.dispatchEvent(this.#queue.shift() as Event);
    }
    this.#dispatching = false;
    // A timer, since an element that is in no page gets no frames.
    if (this.#queue.length) setTimeout(() => this.#flush());
  }
}
