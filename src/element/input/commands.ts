/** What a key or a gamepad button means in dialogs, whatever the game has bound it to. */
export type Nav = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'cancel';

/** What a player asks for, by any device. */
export interface Command {
  /** One of the game's actions, or `pause`, `restart`, `confirm`, `begin`, `menu` and the like. Empty for an unbound key. */
  name: string;
  nav?: Nav;
  /** It stays down until it is released. */
  held?: boolean;
  /** It came from a gamepad. */
  pad?: boolean;
}

export interface CommandHandler {
  /** Returns whether the command did anything, or undefined to pass it to the next handler. */
  handleCommand(command: Command): boolean | undefined;
  handleRelease?(name: string): void;
}

/** Offers each command to the handlers in turn. A held command ends when the last key or button that holds it is released. */
export class Commands {
  handlers: CommandHandler[] = [];

  /** Commands, by the key or button that holds them. */
  #held = new Map<string, string>();

  /** The held commands, with the newest last. */
  get held(): string[] {
    return [...this.#held.values()];
  }

  /** Returns whether the command did anything. */
  send(command: Command | string): boolean {
    for (const handler of this.handlers) {
      const handled = handler.handleCommand(typeof command === 'string' ? { name: command } : command);
      if (handled !== undefined) return handled;
    }
    return false;
  }

  isHeldBy(holder: string): boolean {
    return this.#held.has(holder);
  }

  hold(holder: string, command: Command): boolean {
    this.release(holder);
    this.#held.set(holder, command.name);
    const handled = this.send({ ...command, held: true });
    if (!handled) this.#held.delete(holder);
    return handled;
  }

  release(holder: string): void {
    const name = this.#held.get(holder);
    this.#held.delete(holder);
    if (!name || this.held.includes(name)) return;
    for (const handler of this.handlers) handler.handleRelease?.(name);
  }

  releaseAll(): void {
    for (const holder of [...this.#held.keys()]) this.release(holder);
  }
}
