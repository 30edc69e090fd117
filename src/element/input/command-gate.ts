import type { Session } from '../controllers/session.js';
import type { Settings } from '../settings/settings.js';
import type { CommandHandler } from './commands.js';

/** The word of `disallow` that covers a command, where that is not the command's own name. */
const DISALLOWED_AS: Record<string, string> = { redo: 'undo', previous: 'restart' };

export function allowsCommand(settings: Settings, command: string): boolean {
  return settings.allows(DISALLOWED_AS[command] ?? command);
}

/**
 * The first command handler. It stops what the page disallows.
 * @param isLocked - Whether the element takes no commands at all, as a diagram or a disabled form field.
 */
export function commandGate(settings: Settings, session: Session, isLocked: () => boolean): CommandHandler {
  /** Without `pause`, a player cannot stop their own game, but may resume one that has stopped. */
  function forbids(name: string): boolean {
    if (!name || allowsCommand(settings, name)) return false;
    return name !== 'pause' || (!session.timeline && session.active);
  }

  return {
    handleCommand({ name, nav }): boolean | undefined {
      settings.applyNow();
      if (isLocked()) return false;
      // Space counts as handled. It would otherwise scroll the game out of sight, which pauses it after all.
      if (forbids(name)) return nav === 'confirm';
    },
  };
}
