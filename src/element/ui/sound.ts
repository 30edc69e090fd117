import type { Tune } from './tunes.js';
import type { Feature, Parts } from '../definition.js';

const NOTE_SECONDS = 0.065;
const RING_SECONDS = 0.16;
const VOLUME = 0.12;

function playNotes(context: AudioContext, tune: Tune): void {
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

/** Small synthesised effects. The audio device is opened for the first one, and closed when nobody listens. */
export function sound({ settings, session, saves, presence, chrome }: Parts): Feature {
  let context: AudioContext | undefined;

  chrome.chime = (tune): void => {
    if (!settings.values.sound || saves.data.muted || session.source === 'autoplay') return;
    // Before the first gesture, a browser would hold the notes back and sound them all at once later.
    if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    playNotes((context ??= new AudioContext()), tune);
  };
  // WebKit starts sound only during a gesture, and a game's first sound seldom falls into one.
  for (const type of ['keydown', 'pointerup', 'touchend'])
    presence.host.addEventListener(type, () => chrome.chime([]), true);

  return {
    hear(news): void {
      if (news !== 'sight' && news !== 'disconnect') return;
      void context?.close();
      context = undefined;
    },
  };
}
