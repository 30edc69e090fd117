import type { Cell } from '../../engines/cell.js';
import { addVehicle, addWall, erase, isInside, occupantAt, sketch } from '../../engines/traffic/draft.js';
import type { Draft, Sketch } from '../../engines/traffic/draft.js';
import { EMPTY, roomAhead, WALL, type Move, type Vehicle } from '../../engines/traffic/puzzle.js';
import type { Gesture } from '../../shell/input/pointer.js';
import type { Say } from '../../shell/labels.js';
import type { Editor } from './editor.js';
import { Narrator } from './narrator.js';

/** What a hand works on. */
export interface Table {
  readonly lot: Draft;
  readonly editor: Editor | null;
  readonly say: Say;
  /** A vehicle is being taken hold of. Says whether it may be. */
  takeHold(): boolean;
  slide(move: Move): void;
  announce(text: string): void;
  redraw(): void;
}

/** How far a drag goes, in cells, before its axis is decided. */
const WOBBLE = 0.3;

export function cellAt({ x, y }: Cell): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

function dominantAxis(from: Cell, to: Cell): Vehicle['axis'] {
  return Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? 'x' : 'y';
}

/** The axis that dominates the start of a drag, which then holds. Undefined until it is clear. */
function axisDecider(origin: Cell): (point: Cell) => Vehicle['axis'] | undefined {
  let axis: Vehicle['axis'] | undefined;
  return (point) =>
    (axis ??=
      Math.hypot(point.x - origin.x, point.y - origin.y) < WOBBLE ? undefined : dominantAxis(origin, point));
}

/** The player's hand on the lot. All that a drag does can be done by taps, and a key taps where the cursor is. */
export class Hand {
  /** Where the keyboard is. It starts on the red car. */
  cursor: Cell | null = null;
  /** The id of the vehicle that the next tap or arrow slides. */
  chosen: string | null = null;
  /** The first cell of a vehicle that is being drawn by taps or keys. */
  anchor: Cell | null = null;
  /** What a drag would make, shown until release: a drawing, a slide with fractions, or walls put up or erased. */
  drawing: Sketch | null = null;
  dragged: Move | null = null;
  brushed: Draft | null = null;

  #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  get #chosenVehicle(): Vehicle | undefined {
    return this.#table.lot.vehicles.find(({ id }) => id === this.chosen);
  }

  /** Says whether it held anything. */
  drop(): boolean {
    const held = !!(this.chosen ?? this.anchor);
    this.chosen = this.anchor = this.drawing = this.dragged = this.brushed = null;
    this.#table.redraw();
    return held;
  }

  press(origin: Cell, { ctrlKey, metaKey }: MouseEvent): Gesture | undefined {
    const { lot, editor } = this.#table;
    const cell = cellAt(origin);
    const occupant = occupantAt(lot, cell);
    this.cursor = null;
    if (occupant === undefined) return;
    if (editor && (ctrlKey || metaKey)) return void this.erase(cell);
    if (editor && editor.tool !== 'draw') return this.#brush(editor, origin);
    if (occupant >= 0)
      return this.#table.takeHold() ? this.#dragVehicle(lot.vehicles[occupant], origin) : undefined;
    if (editor && occupant === EMPTY) return this.#draw(editor, origin);
    return { yieldsToScrolling: !editor, end: (_, tapped) => tapped && this.#tap(cell) };
  }

  /** An arrow slides the chosen vehicle, or else moves the cursor. */
  step(axis: Vehicle['axis'], way: number): void {
    const { lot } = this.#table;
    const vehicle = this.#chosenVehicle;
    let to = vehicle ? { x: vehicle.x, y: vehicle.y } : this.#placeCursor();
    if (!vehicle) {
      // One press leaves a vehicle, however long it is.
      const from = occupantAt(lot, to) as number;
      let next = to;
      do next = { ...next, [axis]: next[axis] + way };
      while (from >= 0 && occupantAt(lot, next) === from);
      if (isInside(lot, next)) to = next;
    } else if (vehicle.axis === axis && roomAhead(lot, vehicle, way).cells) {
      to[axis] += way;
      this.#table.slide({ id: vehicle.id, by: way });
    }
    this.cursor = to;
    if (this.anchor) this.drawing = this.#sketchTo(this.anchor, to);
    this.#tell(to);
  }

  select(): void {
    const vehicle = this.#chosenVehicle;
    this.#tap(vehicle ?? this.#placeCursor());
  }

  erase(cell = this.#placeCursor()): void {
    const { editor } = this.#table;
    this.drop();
    editor?.commit(erase(editor.draft, cell));
    this.#tell(cell);
  }

  #placeCursor(): Cell {
    const { lot } = this.#table;
    const { x, y } =
      this.cursor && isInside(lot, this.cursor) ? this.cursor : (lot.vehicles[0] ?? { x: 0, y: 0 });
    return (this.cursor = { x, y });
  }

  #tap(cell: Cell): void {
    const { lot, editor, say } = this.#table;
    const [held, anchor] = [this.#chosenVehicle, this.anchor];
    const occupant = occupantAt(lot, cell) as number;
    const vehicle = lot.vehicles[occupant];
    this.drop();
    if (editor?.tool === 'erase' || (editor?.tool === 'wall' && occupant === WALL)) return this.erase(cell);
    if (editor?.tool === 'wall') editor.commit(addWall(editor.draft, cell));
    else if (held && held === vehicle) return this.#table.announce(say('released'));
    else if (vehicle) this.chosen = this.#table.takeHold() ? vehicle.id : null;
    else if (held) this.#slideToward(held, cell);
    else if (editor && occupant === EMPTY) {
      const inLine = anchor && (anchor.x === cell.x || anchor.y === cell.y);
      const drawn = inLine && this.#sketchTo(anchor, cell);
      if (!drawn) this.anchor = cell;
      else if (drawn.length > 1) editor.commit(addVehicle(editor.draft, drawn));
    }
    this.#tell(cell);
  }

  /** Goes as far toward a cell of its lane as it can. */
  #slideToward(vehicle: Vehicle, cell: Cell): void {
    const { id, axis, length } = vehicle;
    const lane = axis === 'x' ? 'y' : 'x';
    const ahead = cell[axis] - vehicle[axis];
    const by = this.#clamp(vehicle, ahead > 0 ? ahead - length + 1 : ahead);
    if (cell[lane] === vehicle[lane] && by) this.#table.slide({ id, by });
  }

  #clamp(vehicle: Vehicle, by: number): number {
    const way = by < 0 ? -1 : 1;
    return way * Math.min(Math.abs(by), roomAhead(this.#table.lot, vehicle, way).cells);
  }

  #sketchTo(start: Cell, end: Cell, axis = dominantAxis(start, end)): Sketch {
    return sketch(this.#table.lot, start, axis, end[axis] - start[axis]);
  }

  #dragVehicle(vehicle: Vehicle, origin: Cell): Gesture {
    const { id, axis } = vehicle;
    const decide = this.#table.editor ? axisDecider(origin) : (): string => axis;
    return {
      move: (point): void => {
        // A script may move the vehicle, or another into its way, during the drag.
        const current = this.#table.lot.vehicles.find((it) => it.id === id) ?? vehicle;
        const pulled = point[axis] - origin[axis] + vehicle[axis] - current[axis];
        this.dragged = { id, by: decide(point) === axis ? this.#clamp(current, pulled) : 0 };
        this.#table.redraw();
      },
      end: (_, tapped): void => {
        const by = Math.round(this.dragged?.by ?? 0);
        if (tapped && !by) return this.#tap(cellAt(origin));
        this.drop();
        if (by) this.#table.slide({ id, by });
      },
      cancel: () => this.drop(),
    };
  }

  #draw(editor: Editor, origin: Cell): Gesture {
    const start = cellAt(origin);
    const decide = axisDecider(origin);
    const move = (point: Cell): void => {
      const axis = decide(point);
      this.drawing = this.#sketchTo(start, axis ? cellAt(point) : start, axis);
      this.#table.redraw();
    };
    move(origin);
    return {
      move,
      end: (_, tapped): void => {
        const { drawing } = this;
        if (tapped && drawing?.length === 1) return this.#tap(start);
        this.drop();
        if (drawing && drawing.length > 1) editor.commit(addVehicle(editor.draft, drawing));
      },
      cancel: () => this.drop(),
    };
  }

  /** Puts up walls or erases, all along the drag, as one edit. */
  #brush(editor: Editor, origin: Cell): Gesture {
    const apply = editor.tool === 'wall' ? addWall : erase;
    let last = origin;
    const move = (point: Cell): void => {
      // A fast drag skips nothing.
      const strides = Math.ceil(4 * Math.hypot(point.x - last.x, point.y - last.y)) || 1;
      for (let i = 1; i <= strides; i++) {
        const along = (axis: 'x' | 'y'): number => last[axis] + ((point[axis] - last[axis]) * i) / strides;
        this.brushed = apply(this.brushed ?? editor.draft, cellAt({ x: along('x'), y: along('y') }));
      }
      last = point;
      this.#table.redraw();
    };
    move(origin);
    return {
      move,
      end: (_, tapped): void => {
        const { brushed } = this;
        if (tapped) return this.#tap(cellAt(origin));
        this.drop();
        if (brushed) editor.commit(brushed);
      },
      cancel: () => this.drop(),
    };
  }

  #tell(cell: Cell): void {
    const { lot, say } = this.#table;
    const what = new Narrator(say, lot).cell(cell);
    const drawing = this.anchor ? `${say('drawing', { count: this.drawing?.length ?? 1 })} ` : '';
    this.#table.announce(this.chosen ? say('chosen', { what }) : drawing + what);
    this.#table.redraw();
  }
}
