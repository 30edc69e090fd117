import type { Cell } from '../../../core/cell.js';
import { isInside, occupantAt, type Draft, type Sketch } from '../editor/draft.js';
import { EMPTY, WALL, type Move, type Vehicle } from '../rules/puzzle.js';
import type { Gesture } from '../../../element/input/pointer.js';
import type { Say } from '../../../element/ui/labels.js';
import { cellAt, clampSlide, dragVehicle, type Drag } from './drags.js';
import type { Editor } from '../editor/editor.js';
import { Narrator } from './describe-board.js';
import type { Pen } from '../editor/drags.js';

/** What a hand works on. */
interface Table {
  say: Say;
  lot(): Draft;
  editor(): Editor | null;
  solved(): boolean;
  /** A vehicle is being taken hold of. Says whether it may be. */
  takeHold(): boolean;
  /** Says whether a solution was on show. */
  closePreview(): boolean;
  slide(move: Move): void;
  announce(text: string): void;
  redraw(): void;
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
  /** It comes with the editor's tools. Until then, the hand is not used in the editor. */
  pen!: Pen;

  #table: Table;
  /** Ends the drag in progress as its release would. */
  #release?: () => void;

  constructor(table: Table) {
    this.#table = table;
  }

  get #chosenVehicle(): Vehicle | undefined {
    return this.#table.lot().vehicles.find(({ id }) => id === this.chosen);
  }

  /** Says whether it held anything. */
  drop(): boolean {
    const held = !!(this.chosen ?? this.anchor);
    this.chosen = this.anchor = this.drawing = this.dragged = this.brushed = null;
    this.#release = undefined;
    this.#table.redraw();
    return held;
  }

  press(origin: Cell, { ctrlKey, metaKey }: MouseEvent): Gesture | undefined {
    const table = this.#table;
    // The hand holds one thing at a time, so a second finger takes over from the first.
    this.#release?.();
    const [lot, editor] = [table.lot(), table.editor()];
    const cell = cellAt(origin);
    const occupant = occupantAt(lot, cell);
    const removes = ctrlKey || metaKey;
    this.cursor = null;
    if (editor?.tool === 'exit' && !removes)
      return { end: (_, tapped) => tapped && this.#moveExit(editor, origin) };
    if (occupant === undefined) {
      // The exit is a gap in the kerb, outside the lot.
      const toKerb = (held = this.#chosenVehicle): unknown =>
        held && this.drop() && this.#slideToward(held, cell);
      return { yieldsToScrolling: true, end: (_, tapped) => tapped && toKerb() };
    }
    if (occupant >= 0 && (!editor || (editor.tool === 'draw' && !removes))) {
      if (!table.takeHold()) return;
      return this.#follow(dragVehicle(this, table, lot.vehicles[occupant], origin), origin);
    }
    // Edits are made to the puzzle, never to a step of its solution.
    if (editor && table.closePreview()) return {};
    if (editor && removes) return void this.#eraseAt(cell);
    if (editor && editor.tool !== 'draw')
      return this.#follow(this.pen.brushCells(this, editor, origin), origin);
    if (editor && occupant === EMPTY) return this.#follow(this.pen.drawVehicle(this, editor, origin), origin);
    return { yieldsToScrolling: !editor, end: (_, tapped) => tapped && this.#tap(cell) };
  }

  /** An arrow slides the chosen vehicle, or else moves the cursor. */
  step(axis: Vehicle['axis'], way: number): void {
    const table = this.#table;
    const [lot, editor] = [table.lot(), table.editor()];
    const vehicle = this.#chosenVehicle;
    const from = vehicle ?? this.#placeCursor();
    const to = (this.cursor = { x: from.x, y: from.y });
    if (!vehicle) {
      // One press leaves a vehicle, however long it is.
      const left = occupantAt(lot, from) as number;
      do to[axis] += way;
      while (left >= 0 && occupantAt(lot, to) === left);
      if (!isInside(lot, to)) to[axis] = from[axis];
      this.drawing = this.#sketchTo(to);
    } else if (vehicle.axis === axis && clampSlide(lot, vehicle, way)) {
      to[axis] += way;
      table.slide({ id: vehicle.id, by: way });
      // Every edit empties the hand, but the keys keep their hold.
      if (editor && editor === table.editor()) this.chosen = vehicle.id;
    }
    this.#tell(to);
  }

  select(): void {
    this.#tap(this.#chosenVehicle ?? this.#placeCursor());
  }

  /** With nothing chosen and no cursor in sight, it only shows the cursor. */
  erase(): void {
    if (!this.#table.editor()) return;
    const target = this.#chosenVehicle ?? this.cursor;
    if (target) this.#eraseAt(target);
    else this.#tell(this.#placeCursor());
  }

  #eraseAt(cell: Cell): void {
    const editor = this.#table.editor();
    this.drop();
    editor?.commit(this.pen.erase(editor.draft, cell));
    this.#tell(cell);
  }

  #moveExit(editor: Editor, point: Cell): void {
    const table = this.#table;
    editor.commit(this.pen.exitNear(editor.draft, point));
    table.announce(new Narrator(table.say, editor.draft).overview());
  }

  #placeCursor(): Cell {
    const lot = this.#table.lot();
    const { x, y } =
      this.cursor && isInside(lot, this.cursor) ? this.cursor : (lot.vehicles[0] ?? { x: 0, y: 0 });
    return (this.cursor = { x, y });
  }

  #follow(drag: Drag, origin: Cell): Gesture {
    const release = (this.#release = (): void => {
      const act = drag.outcome();
      this.drop();
      act?.();
    });
    const holds = (): boolean => this.#release === release;
    const move = (point: Cell): void => {
      if (holds()) drag.move(point);
      this.#table.redraw();
    };
    move(origin);
    return {
      move,
      end: (_, tapped): void => {
        if (!holds()) return;
        // A brush has changed the lot even by a tap, but only a tap is spoken.
        if (tapped && (!drag.outcome() || this.brushed)) this.#tap(cellAt(origin));
        else release();
      },
      cancel: () => holds() && this.drop(),
    };
  }

  #tap(cell: Cell): void {
    const table = this.#table;
    const [lot, editor] = [table.lot(), table.editor()];
    const [held, drawn] = [this.#chosenVehicle, this.#sketchTo(cell)];
    const occupant = occupantAt(lot, cell) as number;
    const vehicle = lot.vehicles[occupant];
    this.drop();
    if (editor?.tool === 'exit') return this.#moveExit(editor, { x: cell.x + 0.5, y: cell.y + 0.5 });
    if (editor?.tool === 'erase' || (editor?.tool === 'wall' && occupant === WALL))
      return this.#eraseAt(cell);
    if (editor?.tool === 'wall') editor.commit(this.pen.addWall(editor.draft, cell));
    else if (held && held.id === vehicle?.id) return table.announce(table.say('released'));
    else if (vehicle) this.chosen = table.takeHold() ? vehicle.id : null;
    else if (held) this.#slideToward(held, cell);
    else if (editor && occupant === EMPTY) {
      if (!drawn) this.anchor = cell;
      else if (drawn.length > 1) editor.commit(this.pen.addVehicle(editor.draft, drawn));
    }
    this.#tell(cell);
  }

  /** Goes as far toward a cell of its lane as it can. */
  #slideToward(vehicle: Vehicle, cell: Cell): void {
    const { id, axis, length } = vehicle;
    const lane = axis === 'x' ? 'y' : 'x';
    const ahead = cell[axis] - vehicle[axis];
    const by = clampSlide(this.#table.lot(), vehicle, ahead > 0 ? ahead - length + 1 : ahead);
    if (cell[lane] === vehicle[lane] && by) this.#table.slide({ id, by });
  }

  /** The drawing from the anchor to a cell, if one vehicle can have both as its ends. */
  #sketchTo({ x, y }: Cell): Sketch | null {
    const { anchor } = this;
    if (!anchor || (anchor.x !== x && anchor.y !== y)) return null;
    const reach = x - anchor.x + y - anchor.y;
    const drawn = this.pen.sketch(this.#table.lot(), anchor, anchor.y === y ? 'x' : 'y', reach);
    return drawn.length > Math.abs(reach) ? drawn : null;
  }

  #tell(cell: Cell): void {
    const table = this.#table;
    const { say } = table;
    table.redraw();
    // The news that the puzzle is solved is not to be talked over.
    if (table.solved()) return;
    const what = new Narrator(say, table.lot()).cell(cell);
    const drawing = this.anchor ? `${say('drawing', { count: this.drawing?.length ?? 1 })} ` : '';
    table.announce(this.chosen ? say('chosen', { what }) : drawing + what);
  }
}
