import type { Match } from '../../core/match.js';
import type { RecordedInput, Recording } from '../../core/recording.js';
import type { Saves } from './store.js';

const PREFIX = 'arcade-journal:';

/**
 * What a game has added since its last whole save, in case the tab crashes. Each page has a storage key of its own,
 * so writing one costs the same however long the game and the stored entry are.
 */
export class Journal {
  /** The game time up to which all is stored. */
  timeMs = 0;

  #saves: Saves;
  #inputCount = 0;
  #pages = 0;

  constructor(saves: Saves) {
    this.#saves = saves;
  }

  /** The match has just been saved whole. Pages that follow no saved game any more are thrown away. */
  begin({ inputCount, timeMs }: Match): void {
    [this.#inputCount, this.timeMs, this.#pages] = [inputCount ?? 0, timeMs, 0];
    const ours = this.#keyOf('');
    const { games } = this.#saves.data;
    this.#saves.use((storage) => {
      for (const key of Object.keys(storage))
        if (key.startsWith(ours) && !(key.slice(ours.length).split(' ')[0] in games)) storage.removeItem(key);
    });
  }

  lags(match: Match): boolean {
    return (
      (match.inputCount ?? 0) > this.#inputCount || (match.timeMs > this.timeMs && match.waitMs < Infinity)
    );
  }

  write(slot: string, match: Match): void {
    const page = JSON.stringify([(this.timeMs = match.timeMs), ...match.inputsFrom(this.#inputCount)]);
    this.#saves.use((storage) => {
      storage.setItem(this.#keyOf(`${slot} ${this.#pages}`), page);
      this.#pages++;
      this.#inputCount = match.inputCount ?? 0;
    });
  }

  /** A saved game with the pages that follow it. */
  complete(slot: string, saved: Recording): Recording {
    let recording = saved;
    this.#saves.use((storage) => {
      for (let page = 0, text; (text = storage.getItem(this.#keyOf(`${slot} ${page}`))); page++) {
        const [durationMs, ...inputs] = JSON.parse(text) as [number, ...RecordedInput[]];
        recording = { ...recording, durationMs, inputs: recording.inputs.concat(inputs) };
      }
    }, 'could not be read');
    return recording;
  }

  #keyOf(page: string): string {
    return `${PREFIX}${JSON.stringify(this.#saves.key)}${page}`;
  }
}
