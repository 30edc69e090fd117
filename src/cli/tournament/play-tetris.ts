import type { Bot } from '../../core/bots.js';
import { quote } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import { spellAction, splitAction } from '../../core/players.js';
import { TetrisBot } from '../../games/tetris/bots/player.js';
import { ABILITIES } from '../../games/tetris/bots/skills.js';
import { placements, tetris } from '../../games/tetris/index.js';
import type { Placement, TetrisAction, TetrisOptions, TetrisState } from '../../games/tetris/index.js';
import type { TetrisSides } from '../../games/tetris/rules/engine.js';
import { ModuleBot } from './bots/module.js';
import { Forfeit } from './bots/forfeit.js';
import { TbpBot } from './bots/tbp.js';
import { Seats, viewOf } from './seats.js';
import type { Outcome, Pairing, Settings } from './types.js';

type TetrisMatch = Match<TetrisOptions, TetrisState, TetrisAction, TetrisSides>;

/** Far more than any piece needs, and few enough that the recording stays within its limits. */
const MAX_ACTIONS = 200;

/** Every bot is written as if it were player 1. */
function ownPlacements(match: TetrisMatch, player: number): Placement[] {
  return placements(match, player).map((place) => ({
    ...place,
    actions: place.actions.map((action) => splitAction(action).action as TetrisAction),
  }));
}

/** Plays a bot's actions up to the drop. One that the rules refuse does nothing, as for a person. */
function steer(match: TetrisMatch, player: number, actions: unknown[]): void {
  if (actions.length > MAX_ACTIONS) throw new Forfeit(`gave more than ${MAX_ACTIONS} actions for one piece`);
  const side = match.liveState.sides[player - 1];
  const { pieces } = side;
  for (const [index, given] of actions.entries()) {
    const action = tetris.readAction(given);
    if (!action) throw new Forfeit(`gave ${quote(given)}, which is no action of Tetris`);
    if (action === 'hard-drop' || action === 'force-drop') {
      if (index < actions.length - 1) throw new Forfeit('gave more actions after its drop');
    } else if (side.pieces === pieces) match.input(spellAction(player, action) as TetrisAction);
  }
}

/** Plays one game of Tetris. Game time stands still while the bots think. */
export async function playTetris({ seed, entrants }: Pairing, settings: Settings): Promise<Outcome> {
  const match: TetrisMatch = new Match(tetris, { ...settings.options, seed, rival: 'human' });
  const { sides } = match.liveState;

  const seats = new Seats(
    entrants.map((entrant, index) => {
      if (entrant.kind === 'module') return new ModuleBot(entrant.path, match.options, settings);
      if (entrant.kind === 'command') return new TbpBot(entrant, sides[index], settings);
      if (entrant.kind === 'skill')
        match.addBot(index + 1, new TetrisBot(sides[index], ABILITIES[entrant.skill]) as Bot);
      return null;
    }),
  );

  await seats.each((bot) => bot.start());
  match.start();
  while (!match.result && !seats.hasForfeit) {
    const answers: unknown[][] = [];
    await seats.each(async (bot, player) => {
      answers[player - 1] = await bot.choose(viewOf(match, player), ownPlacements(match, player));
    });
    if (seats.hasForfeit) break;
    const piecesBefore = sides.map(({ pieces }) => pieces);
    await seats.each((_, player) => steer(match, player, answers[player - 1]));
    if (seats.hasForfeit) break;
    // A piece is steered at the start of its time, before gravity is in the way, and dropped at the end.
    match.advance(settings.pieceMs);
    await seats.each((_, player) => {
      const hasLocked = sides[player - 1].pieces > piecesBefore[player - 1];
      if (!hasLocked) match.input(spellAction(player, 'force-drop') as TetrisAction);
    });
  }
  const outcome = seats.outcome(
    match,
    sides.map(({ score }) => score),
  );
  await seats.each((bot) => bot instanceof TbpBot && bot.end());
  return outcome;
}
