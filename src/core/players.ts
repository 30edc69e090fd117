// The public interface and recordings spell player 2's actions like `2:left`. Everything else uses numbers.

const SECOND_PLAYER = '2:';

/** An action of player 1, such as `left`, or the same of player 2: `2:left`. */
export type ForEitherPlayer<Action extends string> = Action | `2:${Action}`;

export function spellAction(player: number, action: string): string {
  return player === 2 ? SECOND_PLAYER + action : action;
}

/** Only for games for two: in Traffic Jam, a vehicle's id may begin like a player's number. */
export function splitAction(text: string): { player: number; action: string } {
  return text.startsWith(SECOND_PLAYER)
    ? { player: 2, action: text.slice(SECOND_PLAYER.length) }
    : { player: 1, action: text };
}
