import { RoomCards } from './room-cards.js';
import { RoomController } from './room-controller.js';

/** The parts of an element that play in a room. */
export interface OnlinePlay {
  /** @internal */
  readonly RoomController: typeof RoomController;
  /** @internal */
  readonly RoomCards: typeof RoomCards;
}

/** Give this as `online` in the definition of a game for two. A game without it carries no code for rooms. */
export const onlinePlay: OnlinePlay = { RoomController, RoomCards };
