/** A message in the status line. It stays until the board changes. */
export class StatusMessage {
  text = '';
  /** It names a vehicle, so the vehicles' letters have to be drawn. */
  namesVehicle = false;

  #announce: (text: string) => void;
  #changed: () => void;

  constructor(announce: (text: string) => void, changed: () => void) {
    this.#announce = announce;
    this.#changed = changed;
  }

  show(text: string, namesVehicle = false): void {
    this.text = text;
    this.namesVehicle = namesVehicle;
    this.#announce(text);
    this.#changed();
  }

  clear(): void {
    this.text = '';
    this.namesVehicle = false;
    this.#changed();
  }
}
