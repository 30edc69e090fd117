import type { Source } from '../events.js';
import { LocalDriver } from './local.js';

/** A match that was made with `autoplay`. Its bot plays as time passes, and nothing of it is stored. */
export class AutoplayDriver extends LocalDriver {
  override readonly source: Source = 'autoplay';
  override readonly interactive = false;
  override readonly isAutoplay = true;
}
