// Cells are numbered as in `BitBoard`. JavaScript counts shifts modulo 32, so `1 << cell` is the cell's bit in its word.

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The cells that are covered by the vehicles with these links. */
export function bodiesOf(links: number): number {
  return links | (links << 1);
}

/** The top or left cells of the vehicles with these links. */
export function firstsOf(links: number): number {
  return links & ~(links << 1);
}

/** The top or left cell of the vehicle that covers `cell`. */
export function firstCell(links: number, cell: number): number {
  return cell - Math.clz32(~(links << 1) << (31 - cell));
}

/** The bottom or right cell of the vehicle that covers `cell`. */
export function lastCell(links: number, cell: number): number {
  return cell + lowestBit(~links >> cell);
}

/** The links once the vehicle on the cells from `first` to `last` has slid `by` cells. */
export function afterSlide(links: number, first: number, last: number, by: number): number {
  const own = (1 << last) - (1 << first);
  // A rotation goes either way without a branch, and a legal slide never wraps around.
  return links ^ own ^ ((own << by) | (own >>> -by));
}

/** The `length` cells that follow `cell` in the direction `sign`. */
export function stretch(cell: number, sign: number, length: number): number {
  const bits = (1 << length) - 1;
  return sign > 0 ? (bits << 1) << cell : (bits << (31 - length)) >>> (31 - cell);
}

/** The way that a vehicle slides when this end of it leads. */
export function signAt(links: number, end: number): number {
  return 1 - 2 * ((links >> end) & 1);
}

/** The ends of vehicles that have a clear way to any of the `wanted` cells. */
export function endsThatReach(links: number, free: number, wanted: number): number {
  const targets = free & wanted;
  // Adding carries a bit up through a run of free cells. Downward it takes shifts, by 1, 2, 4 and 8 cells.
  const above = (free + targets) & ~free;
  const free2 = free & (free >> 1);
  const free4 = free2 & (free2 >> 2);
  let below = targets | (free & (targets >> 1));
  below |= free2 & (below >> 2);
  below |= free4 & (below >> 4);
  below |= free4 & (free4 >> 4) & (below >> 8);
  return (links & above) | ((links << 1) & (below >> 1));
}

/** How far it is from `cell` to the next of the `cells` in the direction `sign`. There has to be one. */
export function distanceTo(cells: number, cell: number, sign: number): number {
  return 1 + (sign > 0 ? lowestBit(cells >> (cell + 1)) : Math.clz32(cells << (32 - cell)));
}

/** The other end of the vehicle that has this one. */
export function otherEnd(links: number, end: number): number {
  return (links >> end) & 1 ? lastCell(links, end) : firstCell(links, end);
}
