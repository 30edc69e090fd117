/** What a key or a pad's button means in dialogs, whatever the game has bound it to. */
export type Nav = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'cancel';

/** What a player asks for, by any device. */
export interface Command {
  /** One of the game's actions, or `pause`, `restart`, `confirm`, `begin`, `menu` and the like. Empty for a key that is not bound. */
  name: string;
  nav?: Nav;
  /** It stays down until it is released. */
  held?: boolean;
  pad?: boolean;
}

/** One layer of the stack that commands go down. */
export interface Handler {
  /** Says whether the command meant anything, or passes it down by returning nothing. */
  command?(command: Command): boolean | undefined;
  release?(name: string): void;
}

/** Takes commands down the stack. One that is held ends when the last key or button that holds it lets go. */
export class Commands {
  #stack: readonly Handler[];
  #held = new Map<string, string>();

  constructor(stack: readonly Handler[]) {
    this.#stack = stack;
  }

  /** The held commands, with the newest last. */
  get held(): string[] {
    return [...this.#held.values()];
  }

  /** Says whether the command meant anything just now. */
  send(command: Command | string): boolean {
    for (const handler of this.#stack) {
      const meant = handler.command?.(typeof command === 'string' ? { name: command } : command);
      if (meant !== undefined) return meant;
    }
    return false;
  }

  isHeldBy(holder: string): boolean {
    return this.#held.has(holder);
  }

  hold(holder: string, command: Command): boolean {
    this.letGo(holder);
    this.#held.set(holder, command.name);
    const meant = this.send({ ...command, held: true });
    if (!meant) this.#held.delete(holder);
    return meant;
  }

  letGo(holder: string): void {
    const name = this.#held.get(holder);
    this.#held.delete(holder);
    if (name && !this.held.includes(name)) for (const handler of this.#stack) handler.release?.(name);
  }

  letGoAll(): void {
    for (const holder of [...this.#held.keys()]) this.letGo(holder);
  }
}
