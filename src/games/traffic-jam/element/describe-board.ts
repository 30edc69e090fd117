import type { Cell } from '../../../core/cell.js';
import { occupantAt, type Draft } from '../editor/draft.js';
import { goalOf, roomAhead, WALL, type Move, type Vehicle } from '../rules/puzzle.js';
import type { Route, Stop } from '../rules/solution.js';
import type { Localize } from '../../../element/ui/labels.js';

function directionOf({ axis }: Vehicle, direction: number): string {
  return (axis === 'x' ? ['left', 'right'] : ['up', 'down'])[Number(direction > 0)];
}

/** Puts a board into words, for screen readers and the status line. Rows and columns count from 1. */
export class BoardDescriber {
  #localize: Localize;
  #board: Draft;

  constructor(localize: Localize, board: Draft) {
    this.#localize = localize;
    this.#board = board;
  }

  /** The whole board. */
  overview(): string {
    const { cols, rows, exit, vehicles, walls } = this.#board;
    const direction = this.#localize(exit === 'top' ? 'up' : exit === 'bottom' ? 'down' : exit);
    return [
      this.#localize('lot', { cols, rows, direction }),
      ...vehicles.map((vehicle) => this.#place(vehicle)),
      ...walls.map((wall) => this.cell(wall)),
    ].join(' ');
  }

  /** What is on a cell. Of a vehicle, also where it can go and what blocks it. */
  cell({ x, y }: Cell): string {
    const occupant = occupantAt(this.#board, { x, y }) as number;
    const vehicle = this.#board.vehicles[occupant];
    if (vehicle)
      return [this.#place(vehicle), this.#describeRoom(vehicle, -1), this.#describeRoom(vehicle, 1)].join(
        ' ',
      );
    return this.#localize('cell-at', {
      what: this.#localize(occupant === WALL ? 'wall' : 'empty'),
      row: y + 1,
      column: x + 1,
    });
  }

  move({ id, by }: Move): string {
    const vehicle = this.#find(id);
    const direction = this.#localize(directionOf(vehicle, by));
    return this.#localize('hint-move', { vehicle: this.#name(vehicle), direction, count: Math.abs(by) });
  }

  /** Which move of a list is illegal, and why. */
  stop({ moves, stop }: Route): string {
    const { move, cause, blocker } = stop as Stop;
    const position = moves.length + 1;
    if (cause === 'unknown' || cause === 'axis')
      return this.#localize('move-impossible', { position, id: move.id });
    return this.#localize('move-blocked', {
      position,
      vehicle: this.#name(this.#find(move.id)),
      blocker: blocker ? this.#name(this.#find(blocker)) : this.#localize(cause),
    });
  }

  #find(id: string): Vehicle {
    return this.#board.vehicles.find((it) => it.id === id) as Vehicle;
  }

  #isRed(vehicle: Vehicle): boolean {
    return this.#board.hasRed && vehicle === this.#board.vehicles[0];
  }

  #name(vehicle: Vehicle): string {
    return this.#localize(this.#isRed(vehicle) ? 'red-car' : vehicle.length > 2 ? 'truck' : 'car', {
      id: vehicle.id,
    });
  }

  #place(vehicle: Vehicle): string {
    const axis = this.#localize(vehicle.axis === 'x' ? 'horizontal' : 'vertical');
    return this.#localize('vehicle-at', {
      what: this.#name(vehicle),
      axis,
      row: vehicle.y + 1,
      column: vehicle.x + 1,
    });
  }

  #describeRoom(vehicle: Vehicle, direction: number): string {
    const board = this.#board;
    const { cells, blocker } = roomAhead(board, vehicle, direction);
    const towardExit = this.#isRed(vehicle) && direction > 0 === goalOf(board) > 0;
    return this.#localize(cells ? 'way-open' : 'way-blocked', {
      direction: this.#localize(directionOf(vehicle, direction)),
      count: cells,
      blocker:
        blocker >= 0
          ? this.#name(board.vehicles[blocker])
          : this.#localize(blocker === WALL ? 'wall' : towardExit ? 'exit' : 'edge'),
    });
  }
}
