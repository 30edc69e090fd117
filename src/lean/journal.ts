import type { Match } from '../engines/match.js';
import type { Recording } from '../engines/recording.js';
import type { Saves } from '../shell/saves/saves.js';

/** Saves the whole game each time, which a puzzle's short recording can afford. */
export class Journal {
  timeMs = 0;

  #saves: Saves;
  #inputCount: number | null = 0;

  constructor(saves: Saves) {
    this.#saves = saves;
  }

  begin(match: Match): void {
    this.timeMs = match.timeMs;
    this.#inputCount = match.inputCount;
  }

  lags(match: Match): boolean {
    return match.inputCount !== this.#inputCount;
  }

  write(slot: string, match: Match): void {
    this.begin(match);
    this.#saves.put('games', { [slot]: match.recording });
  }

  complete(_slot: string, saved: Recording): Recording {
    return saved;
  }
}
