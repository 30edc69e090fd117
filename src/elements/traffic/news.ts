import type { Say } from '../../shell/chrome/labels.js';

interface Voice {
  say: Say;
  announce(text: string): void;
  invalidate(): void;
}

/** What the status line has to tell, until the lot changes. */
export class News {
  text = '';
  #voice: Voice;

  constructor(voice: Voice) {
    this.#voice = voice;
  }

  tell(text: string): void {
    this.text = text;
    this.#voice.announce(text);
    this.#voice.invalidate();
  }

  clear(): void {
    this.text = '';
    this.#voice.invalidate();
  }
}
