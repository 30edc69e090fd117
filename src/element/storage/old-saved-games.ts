// Versions up to 0.2.0 saved games inside the main entry. Such a game moves to a key of its own when it is next saved.
import { readRecording } from '../../core/read-recording.js';
import type { RecordedInput, Recording } from '../../core/recording.js';
import type { SavedGame } from './saved-game.js';
import type { Store } from './store.js';

/** A slot is named by the element's settings, alone or followed by `@SEAT.ID`. */
function oldGame(store: Store, slot: string, stored: unknown): SavedGame {
  const [key, owner = '0'] = slot.split('@');
  const [seat] = owner.split('.');
  const pageKey = (page: number): string => `arcade-journal:${JSON.stringify(store.key)}${slot} ${page}`;
  const pages = (): string[] => {
    const texts: string[] = [];
    store.read((storage) => {
      for (let text; (text = storage.getItem(pageKey(texts.length)));) texts.push(text);
    });
    return texts;
  };
  return {
    id: slot,
    details: { keys: [key], seat: seat === '0' ? undefined : seat },
    get unchanged(): boolean {
      store.refresh();
      return slot in store.data.games;
    },
    read(): Recording {
      let recording = readRecording(stored);
      for (const text of pages()) {
        try {
          const [durationMs, ...inputs] = JSON.parse(text) as [number, ...RecordedInput[]];
          recording = readRecording({ ...recording, durationMs, inputs: recording.inputs.concat(inputs) });
        } catch {
          // A failed write could leave a gap in these pages. The game goes on from the last one that fits.
          break;
        }
      }
      return recording;
    },
    remove(): void {
      pages().forEach((_, page) => store.read((storage) => storage.removeItem(pageKey(page))));
      store.put('games', { [slot]: undefined });
    },
  };
}

export function listOldGames(store: Store): SavedGame[] {
  return Object.entries(store.data.games).map(([slot, stored]) => oldGame(store, slot, stored));
}
