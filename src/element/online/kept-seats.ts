import { TabStore } from '../storage/tab-store.js';

/** What an element needs to get back into its room after a reload. */
export interface KeptSeat {
  room: string;
  token?: string;
  /** The player chose the room, by Play online or by a link. Otherwise the page did. */
  chosen: boolean;
}

const KEY = 'arcade-elements:rooms';
const KEEP_MS = 60_000;

/**
 * Seats in `sessionStorage`. One is there only from when its element leaves until the next takes it, so that neither a
 * duplicated tab nor a second element on the page gets the token of a seat that is in use.
 */
export class KeptSeats {
  #store = new TabStore(() => sessionStorage);

  /** @param place - Tells the page, the game and the server from others. */
  keep(place: string, seat: KeptSeat): void {
    this.#write(place, [...this.#read(place), { ...seat, untilMs: Date.now() + KEEP_MS }]);
  }

  /** Takes out the seat in this room or, without a name, in the room that the player chose. */
  take(place: string, room: string | null): KeptSeat | undefined {
    const seats = this.#read(place);
    const seat = seats.find((it) => (room ? it.room === room : it.chosen));
    if (seat)
      this.#write(
        place,
        seats.filter((other) => other !== seat),
      );
    return seat;
  }

  #read(place: string): (KeptSeat & { untilMs: number })[] {
    this.#store.open(KEY, this.#store.seat);
    const stored = this.#store.section('seats')[place];
    return Array.isArray(stored) ? stored.filter((it) => it?.untilMs > Date.now()) : [];
  }

  #write(place: string, seats: (KeptSeat & { untilMs: number })[]): void {
    this.#store.put('seats', { [place]: seats.length ? seats : undefined });
  }
}
