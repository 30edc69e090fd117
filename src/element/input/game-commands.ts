import type { MatchLoader } from '../controllers/match-loader.js';
import type { Session } from '../controllers/session.js';
import type { Settings } from '../settings/settings.js';
import type { Actions } from './actions.js';
import type { Command, CommandHandler, Commands } from './commands.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  loader: MatchLoader;
  commands: Commands;
  actions: Actions;
}

/** The last command handler: what a command means in every game. */
export function gameCommands({ settings, session, loader, commands, actions }: Dependencies): CommandHandler {
  /** A rematch needs no start card, since both players have just used the keys. */
  function playAgain(): void {
    loader.newGame();
    if (session.match.players > 1) commands.send('begin');
  }

  /** Answers the card on screen: takes over from autoplay, starts, resumes, or starts a new game. */
  function confirm(): boolean {
    if (session.status !== 'paused') loader.takeOver();
    if (session.status === 'playing') return false;
    if (session.status !== 'over') commands.send('begin');
    else if (settings.allows('restart')) playAgain();
    return true;
  }

  function togglePause({ nav }: Command): boolean {
    if (session.status !== 'playing') return (session.status === 'paused' || nav === 'confirm') && confirm();
    session.pause('player');
    return true;
  }

  return {
    handleCommand(command): boolean {
      const { name, nav, pad, held } = command;
      // Space and a gamepad's first button answer cards, whatever they do in the game.
      const answers = nav === 'confirm' && (pad || actions.has(name));
      // A game without a clock has no start card, so there the same press is also the first move.
      const moves =
        answers && session.status === 'ready' && !session.match.game.realTime && actions.has(name);
      if ((name === 'confirm' || answers) && !moves && confirm()) return true;
      if (name === 'pause') return togglePause(command);
      if (name === 'restart') loader.newGame();
      else if (name === 'previous') loader.goBack();
      else if (name === 'begin') session.begin();
      else if (actions.has(name)) actions.play(name, held);
      else return false;
      return true;
    },
    handleRelease(name): void {
      if (actions.has(name)) actions.release(name);
    },
  };
}
