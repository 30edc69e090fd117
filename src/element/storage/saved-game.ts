import type { RecordedInput, Recording } from '../../core/recording.js';

/** What is stored with a game, besides its recording. */
export interface SaveDetails {
  /** The settings under which it comes back: those that it began under and, if a script has changed them, the latest. */
  keys: string[];
  /** The element that it belongs to, on a page where several share a `storage-key`. */
  seat?: string;
  /** The line of the run that it races. */
  rival?: string;
  /** It has other options than the element, as after `race()` or `restore()`. */
  hasOtherOptions?: boolean;
}

/** A game in progress, as it was found in the storage or written there. */
export interface SavedGame {
  readonly id: string;
  readonly details: SaveDetails;
  /** No other tab has changed or removed it since. */
  readonly unchanged: boolean;
  /** A damaged game throws a `GameError`. */
  read(): Recording;
  /** Adds the inputs from index `from` on, and returns whether they were stored. */
  append?(from: number, durationMs: number, inputs: RecordedInput[]): boolean;
  remove(): void;
}
