import type { Cell } from '../../../core/cell.js';
import { occupantAt, type Draft } from '../editor/draft.js';
import { goalOf, roomAhead, WALL, type Move, type Vehicle } from '../rules/puzzle.js';
import type { Route, Stop } from '../rules/solution.js';
import type { Say } from '../../../element/ui/labels.js';

function directionOf({ axis }: Vehicle, way: number): string {
  return (axis === 'x' ? ['left', 'right'] : ['up', 'down'])[Number(way > 0)];
}

/** Puts a lot into words, for screen readers and the status line. Rows and columns count from 1. */
export class Narrator {
  #say: Say;
  #lot: Draft;

  constructor(say: Say, lot: Draft) {
    this.#say = say;
    this.#lot = lot;
  }

  /** The whole lot. */
  overview(): string {
    const { cols, rows, exit, vehicles, walls } = this.#lot;
    const direction = this.#say(exit === 'top' ? 'up' : exit === 'bottom' ? 'down' : exit);
    return [
      this.#say('lot', { cols, rows, direction }),
      ...vehicles.map((vehicle) => this.#place(vehicle)),
      ...walls.map((wall) => this.cell(wall)),
    ].join(' ');
  }

  /** What is on a cell. Of a vehicle, also where it can go and what blocks it. */
  cell({ x, y }: Cell): string {
    const occupant = occupantAt(this.#lot, { x, y }) as number;
    const vehicle = this.#lot.vehicles[occupant];
    if (vehicle) return [this.#place(vehicle), this.#way(vehicle, -1), this.#way(vehicle, 1)].join(' ');
    return this.#say('cell-at', {
      what: this.#say(occupant === WALL ? 'wall' : 'empty'),
      row: y + 1,
      column: x + 1,
    });
  }

  move({ id, by }: Move): string {
    const vehicle = this.#find(id);
    const direction = this.#say(directionOf(vehicle, by));
    return this.#say('hint-move', { vehicle: this.#name(vehicle), direction, count: Math.abs(by) });
  }

  /** Which move of a list is illegal, and why. */
  stop({ moves, stop }: Route): string {
    const { move, cause, blocker } = stop as Stop;
    const position = moves.length + 1;
    if (cause === 'unknown' || cause === 'axis')
      return this.#say('move-impossible', { position, id: move.id });
    return this.#say('move-blocked', {
      position,
      vehicle: this.#name(this.#find(move.id)),
      blocker: blocker ? this.#name(this.#find(blocker)) : this.#say(cause),
    });
  }

  #find(id: string): Vehicle {
    return this.#lot.vehicles.find((it) => it.id === id) as Vehicle;
  }

  #isRed(vehicle: Vehicle): boolean {
    return this.#lot.hasRed && vehicle === this.#lot.vehicles[0];
  }

  #name(vehicle: Vehicle): string {
    return this.#say(this.#isRed(vehicle) ? 'red-car' : vehicle.length > 2 ? 'truck' : 'car', {
      id: vehicle.id,
    });
  }

  #place(vehicle: Vehicle): string {
    const axis = this.#say(vehicle.axis === 'x' ? 'horizontal' : 'vertical');
    return this.#say('vehicle-at', {
      what: this.#name(vehicle),
      axis,
      row: vehicle.y + 1,
      column: vehicle.x + 1,
    });
  }

  #way(vehicle: Vehicle, way: number): string {
    const lot = this.#lot;
    const { cells, blocker } = roomAhead(lot, vehicle, way);
    const towardExit = this.#isRed(vehicle) && way > 0 === goalOf(lot) > 0;
    return this.#say(cells ? 'way-open' : 'way-blocked', {
      direction: this.#say(directionOf(vehicle, way)),
      count: cells,
      blocker:
        blocker >= 0
          ? this.#name(lot.vehicles[blocker])
          : this.#say(blocker === WALL ? 'wall' : towardExit ? 'exit' : 'edge'),
    });
  }
}
