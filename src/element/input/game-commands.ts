import type { Feature, Parts } from '../definition.js';
import type { Command } from './commands.js';

/** Plays an action for a person or a script. Says whether the rules accepted it. */
export function playAction({ session, dealer, page }: Parts, action: unknown, held = false): boolean {
  if (dealer.knows(action)) dealer.takeOver();
  return !!page.guard(() => session.act((match) => (held ? match.press(action) : match.input(action))));
}

export function releaseAction({ session, page }: Parts, action: unknown): void {
  if (session.source === 'player') page.guard(() => session.act((match) => match.release(action), 'wait'));
}

/** The bottom of the command stack: what all games make of a command. */
export function play(parts: Parts): Feature {
  const { settings, session, dealer, commands } = parts;

  /** Answers the card on show: it takes over from autoplay, starts, goes on, or deals a new game. */
  function confirm(): boolean {
    if (session.status !== 'paused') dealer.takeOver();
    if (session.status === 'playing') return false;
    if (session.status !== 'over') commands.send('begin');
    else if (settings.allows('restart')) dealer.deal();
    return true;
  }

  function pause({ nav }: Command): boolean {
    if (session.status === 'playing') session.pause('player');
    else return (session.status === 'paused' || nav === 'confirm') && confirm();
    return true;
  }

  return {
    command(command): boolean {
      const { name, nav, pad, held } = command;
      // Space and a pad's first button answer cards, whatever they do in the game.
      const answers = nav === 'confirm' && (pad || dealer.knows(name));
      if ((name === 'confirm' || answers) && confirm()) return true;
      if (name === 'pause') return pause(command);
      if (name === 'restart') dealer.deal();
      else if (name === 'previous') dealer.goBack();
      else if (name === 'begin') session.begin();
      else if (dealer.knows(name)) playAction(parts, name, held);
      else return false;
      return true;
    },
    release(name): void {
      if (dealer.knows(name)) releaseAction(parts, name);
    },
  };
}
