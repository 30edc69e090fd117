/** Notes in semitones from the A at 440 Hz, one after another. */
export type Tune = readonly number[];

export const TUNES = {
  tick: [-5],
  level: [3, 7, 10, 15],
  won: [3, 7, 10, 15, 10, 15, 19],
  lost: [-5, -9, -12, -17],
} satisfies Record<string, Tune>;
