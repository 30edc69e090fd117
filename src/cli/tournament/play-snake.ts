import type { Bot } from '../../core/bots.js';
import { quote } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import { spellAction } from '../../core/players.js';
import { SnakeBot } from '../../games/snake/bots/driver.js';
import { Forager } from '../../games/snake/bots/forager.js';
import { STYLES } from '../../games/snake/bots/skills.js';
import { snake, type SnakeAction, type SnakeState } from '../../games/snake/index.js';
import { DIRECTIONS, opposite, type Direction } from '../../games/snake/rules/direction.js';
import type { Side } from '../../games/snake/rules/side.js';
import { BattlesnakeBot } from './bots/battlesnake.js';
import { ModuleBot } from './bots/module.js';
import { Forfeit } from './bots/forfeit.js';
import { Seats, viewOf } from './seats.js';
import type { Outcome, Pairing, Settings } from './types.js';

/** The way that a bot's actions take its snake. With none, it goes straight on. */
function readDirection(actions: unknown[], side: Side): Direction {
  if (actions.length > 1) throw new Forfeit(`gave ${actions.length} actions for one tick`);
  const [given = side.facing] = actions;
  const direction = DIRECTIONS.find((direction) => direction === given);
  if (!direction) throw new Forfeit(`gave ${quote(given)}, not up, down, left or right`);
  const hasWayBack = side.length > 1 || side.direction !== null;
  if (hasWayBack && direction === opposite(side.facing))
    throw new Forfeit(`turned ${direction}, back into itself`);
  return direction;
}

/** Plays one game of Snake. Game time stands still while the bots think. */
export async function playSnake({ seed, entrants }: Pairing, settings: Settings): Promise<Outcome> {
  const match = new Match(snake, { ...settings.options, seed, rival: 'human' });
  const engine = match.liveState;
  const { sides } = engine;
  const view = (player: number): SnakeState => viewOf(match, player);

  const seats = new Seats(
    entrants.map((entrant, index) => {
      if (entrant.kind === 'module') return new ModuleBot(entrant.path, match.options, settings);
      if (entrant.kind === 'url') return new BattlesnakeBot(entrant.url, match.options, settings.timeoutMs);
      if (entrant.kind === 'skill') {
        const pilot = new Forager(engine, index, STYLES[entrant.skill], seed);
        match.addBot(index + 1, new SnakeBot(engine, index, pilot) as Bot);
      }
      return null;
    }),
  );

  await seats.each((bot, player) => bot.start(view(player)));
  while (!match.result && !seats.hasForfeit) {
    const turns: SnakeAction[] = [];
    await seats.each(async (bot, player) => {
      const side = sides[player - 1];
      const direction = readDirection(await bot.choose(view(player)), side);
      // Nothing moves until each side has pressed its first arrow.
      if (direction !== side.facing || !side.direction)
        turns[player - 1] = spellAction(player, direction) as SnakeAction;
    });
    if (seats.hasForfeit) break;
    match.start();
    turns.forEach((action) => match.input(action));
    match.step();
  }
  const outcome = seats.outcome(
    match,
    sides.map(({ score }) => score),
  );
  await seats.each((bot, player) => {
    const isOut = (player: number): boolean => !!sides[player - 1].crash || !!outcome.faults[player - 1];
    return (
      bot instanceof BattlesnakeBot && bot.end(view(player), { you: isOut(player), rival: isOut(3 - player) })
    );
  });
  return outcome;
}
