import type { ReactiveController, ReactiveElement } from 'lit';

/** Notes in semitones from the A at 440 Hz, one after another. */
export type Tune = readonly number[];

export const TUNES = {
  tick: [-5],
  level: [3, 7, 10, 15],
  won: [3, 7, 10, 15, 10, 15, 19],
  lost: [-5, -9, -12, -17],
} satisfies Record<string, Tune>;

const NOTE_SECONDS = 0.065;
const RING_SECONDS = 0.16;
const VOLUME = 0.12;
/** A sound that would start later than this is dropped. */
const MAX_DELAY_MS = 150;

function playNotes(context: AudioContext, tune: Tune): void {
  tune.forEach((semitones, i) => {
    const at = context.currentTime + i * NOTE_SECONDS;
    const note = new OscillatorNode(context, { type: 'triangle', frequency: 440, detune: 100 * semitones });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + RING_SECONDS);
    note.connect(fade).connect(context.destination);
    note.start(at);
    note.stop(at + RING_SECONDS);
  });
}

/** Small synthesised effects. The audio device is opened for the first one, and closed when the game is out of sight. */
export class Sound implements ReactiveController {
  #isOn: () => boolean;
  #context?: AudioContext;

  constructor(host: ReactiveElement, isOn: () => boolean) {
    this.#isOn = isOn;
    host.addController(this);
    // WebKit starts sound only during a gesture, and a game's first sound seldom falls into one.
    for (const type of ['keydown', 'pointerup', 'touchend'])
      host.addEventListener(type, () => this.play([]), true);
  }

  hostDisconnected(): void {
    this.close();
  }

  play(tune: Tune): void {
    if (!this.#isOn() || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false)
      return;
    const context = (this.#context ??= new AudioContext());
    if (context.state === 'running') return playNotes(context, tune);
    // Notes that are scheduled on a suspended context would all sound together when it resumes.
    const askedAtMs = performance.now();
    const playIfInTime = (): void => {
      if (context.state === 'running' && performance.now() - askedAtMs <= MAX_DELAY_MS)
        playNotes(context, tune);
    };
    context.resume().then(playIfInTime, () => {});
  }

  close(): void {
    void this.#context?.close();
    this.#context = undefined;
  }
}
