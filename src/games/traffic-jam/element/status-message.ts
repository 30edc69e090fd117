interface Voice {
  announce(text: string): void;
  invalidate(): void;
}

/** What the status line has to tell, until the lot changes. */
export class News {
  text = '';
  /** It names a vehicle, so the letters have to be drawn. */
  namesVehicle = false;
  #voice: Voice;

  constructor(voice: Voice) {
    this.#voice = voice;
  }

  tell(text: string, namesVehicle = false): void {
    this.text = text;
    this.namesVehicle = namesVehicle;
    this.#voice.announce(text);
    this.#voice.invalidate();
  }

  clear(): void {
    this.text = '';
    this.namesVehicle = false;
    this.#voice.invalidate();
  }
}
