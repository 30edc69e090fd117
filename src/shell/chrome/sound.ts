/** Notes in semitones from the A at 440 Hz, one after another. */
export type Tune = readonly number[];

const NOTE_SECONDS = 0.065;
const RING_SECONDS = 0.16;
const VOLUME = 0.12;

export const TUNES = {
  tick: [-5],
  level: [3, 7, 10, 15],
  won: [3, 7, 10, 15, 10, 15, 19],
  lost: [-5, -9, -12, -17],
} satisfies Record<string, Tune>;

/** Small synthesised effects. The audio device is opened for the first one, and closed when nobody listens. */
export class Sound {
  #context?: AudioContext;

  close(): void {
    void this.#context?.close();
    this.#context = undefined;
  }

  /** Without notes it only wakes the device, which WebKit allows during a gesture alone. */
  play(tune: Tune): void {
    // Before the first gesture, a browser would hold the notes back and sound them all at once later.
    if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    const context = (this.#context ??= new AudioContext());
    if (context.state !== 'running') context.resume().catch(() => {});
    // A call has the device, and the notes would all sound when it ends.
    if ((context.state as string) === 'interrupted') return;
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
}
