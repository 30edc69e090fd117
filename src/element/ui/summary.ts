import type { Figures } from './widgets.js';

/** What a game adds to the card at its end. */
export interface Summary {
  /** The label of the heading, in place of the usual `won`, `lost` or `time-up`. */
  heading?: string;
  /** The label and the value of the large figure, in place of the score. A game that reaches its goal shows its time. */
  headline?: [label: string, value: string | number];
  /** Smaller figures under it. */
  figures?: Figures;
  /** A small picture of the result in emoji, for `share`. It must not give a solution away. The default is a bar. */
  emoji?: string;
}
