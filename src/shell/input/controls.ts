/** A command is a game's action, or one of the element's own: `pause`, `restart` and `confirm`. */
export interface Commanded {
  /** Says whether the command meant anything just now. */
  command(name: string, kind?: 'input' | 'press'): boolean;
  endCommand(name: string): void;
}

/** What keys, on-screen buttons and gamepads hold down. A command ends when its last holder lets go. */
export class Controls {
  #target: Commanded;
  #held = new Map<string, string>();

  constructor(target: Commanded) {
    this.#target = target;
  }

  /** The held commands, with the newest last. */
  get held(): string[] {
    return [...this.#held.values()];
  }

  has(holder: string): boolean {
    return this.#held.has(holder);
  }

  hold(holder: string, command: string): boolean {
    this.letGo(holder);
    this.#held.set(holder, command);
    const meant = this.#target.command(command, 'press');
    if (!meant) this.#held.delete(holder);
    return meant;
  }

  letGo(holder: string): void {
    const command = this.#held.get(holder);
    this.#held.delete(holder);
    if (command && !this.held.includes(command)) this.#target.endCommand(command);
  }

  letGoAll(): void {
    for (const holder of [...this.#held.keys()]) this.letGo(holder);
  }
}
