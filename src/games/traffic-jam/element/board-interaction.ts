import type { Cell } from '../../../core/cell.js';
import { isInside, occupantAt, type Draft, type Sketch } from '../editor/draft.js';
import { EMPTY, WALL, type Move, type Vehicle } from '../rules/puzzle.js';
import type { Gesture } from '../../../element/input/pointer.js';
import type { Localize } from '../../../element/ui/labels.js';
import { cellAt, clampSlide, dragVehicle, type Drag } from './drags.js';
import type { Editor } from '../editor/editor.js';
import { BoardDescriber } from './describe-board.js';
import { brushCells, drawVehicle, exitNear } from '../editor/drags.js';
import { addVehicle, addWall, erase, sketch } from '../editor/edits.js';

/** What the player's presses act on. */
interface Target {
  localize: Localize;
  board(): Draft;
  editor(): Editor | null;
  solved(): boolean;
  /** The player takes a vehicle. Returns whether it may be moved. */
  takeVehicle(): boolean;
  /** Returns whether a solution was on screen. */
  closePreview(): boolean;
  slide(move: Move): void;
  announce(text: string): void;
  repaint(): void;
}

/** Turns drags, taps and keys into moves and edits. All that a drag does can be done by taps, and a key taps at the cursor. */
export class BoardInteraction {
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

  #target: Target;
  /** Ends the drag in progress as its release would. */
  #finishDrag?: () => void;

  constructor(target: Target) {
    this.#target = target;
  }

  get #chosenVehicle(): Vehicle | undefined {
    return this.#target.board().vehicles.find(({ id }) => id === this.chosen);
  }

  /** Lets go of the chosen vehicle and abandons any drag. Returns whether anything was held. */
  release(): boolean {
    const held = !!(this.chosen ?? this.anchor);
    this.chosen = this.anchor = this.drawing = this.dragged = this.brushed = null;
    this.#finishDrag = undefined;
    this.#target.repaint();
    return held;
  }

  press(origin: Cell, { ctrlKey, metaKey }: MouseEvent): Gesture | undefined {
    const target = this.#target;
    // Only one thing is dragged at a time, so a second finger takes over from the first.
    this.#finishDrag?.();
    const [board, editor] = [target.board(), target.editor()];
    const cell = cellAt(origin);
    const occupant = occupantAt(board, cell);
    const removes = ctrlKey || metaKey;
    this.cursor = null;
    if (editor?.tool === 'exit' && !removes)
      return { end: (_, tapped) => tapped && this.#moveExit(editor, origin) };
    if (occupant === undefined) {
      // The exit is a gap in the kerb, outside the board.
      const toKerb = (held = this.#chosenVehicle): unknown =>
        held && this.release() && this.#slideToward(held, cell);
      return { yieldsToScrolling: true, end: (_, tapped) => tapped && toKerb() };
    }
    if (occupant >= 0 && (!editor || (editor.tool === 'draw' && !removes))) {
      if (!target.takeVehicle()) return;
      return this.#follow(dragVehicle(this, target, board.vehicles[occupant], origin), origin);
    }
    // Edits are made to the puzzle, never to a step of its solution.
    if (editor && target.closePreview()) return {};
    if (editor && removes) return void this.#eraseAt(cell);
    if (editor && editor.tool !== 'draw') return this.#follow(brushCells(this, editor, origin), origin);
    if (editor && occupant === EMPTY) return this.#follow(drawVehicle(this, editor, origin), origin);
    return { yieldsToScrolling: !editor, end: (_, tapped) => tapped && this.#tap(cell) };
  }

  /** An arrow slides the chosen vehicle, or else moves the cursor. */
  step(axis: Vehicle['axis'], direction: number): void {
    const target = this.#target;
    const [board, editor] = [target.board(), target.editor()];
    const vehicle = this.#chosenVehicle;
    const from = vehicle ?? this.#placeCursor();
    const to = (this.cursor = { x: from.x, y: from.y });
    if (!vehicle) {
      // One press leaves a vehicle, however long it is.
      const left = occupantAt(board, from) as number;
      do to[axis] += direction;
      while (left >= 0 && occupantAt(board, to) === left);
      if (!isInside(board, to)) to[axis] = from[axis];
      this.drawing = this.#sketchTo(to);
    } else if (vehicle.axis === axis && clampSlide(board, vehicle, direction)) {
      to[axis] += direction;
      target.slide({ id: vehicle.id, by: direction });
      // Every edit releases the chosen vehicle, but a slide by keys keeps it.
      if (editor && editor === target.editor()) this.chosen = vehicle.id;
    }
    this.#announceCell(to);
  }

  select(): void {
    this.#tap(this.#chosenVehicle ?? this.#placeCursor());
  }

  /** With nothing chosen and no cursor in sight, it only shows the cursor. */
  erase(): void {
    if (!this.#target.editor()) return;
    const cell = this.#chosenVehicle ?? this.cursor;
    if (cell) this.#eraseAt(cell);
    else this.#announceCell(this.#placeCursor());
  }

  #eraseAt(cell: Cell): void {
    const editor = this.#target.editor();
    this.release();
    editor?.commit(erase(editor.draft, cell));
    this.#announceCell(cell);
  }

  #moveExit(editor: Editor, point: Cell): void {
    const target = this.#target;
    editor.commit(exitNear(editor.draft, point));
    target.announce(new BoardDescriber(target.localize, editor.draft).overview());
  }

  #placeCursor(): Cell {
    const board = this.#target.board();
    const { x, y } =
      this.cursor && isInside(board, this.cursor) ? this.cursor : (board.vehicles[0] ?? { x: 0, y: 0 });
    return (this.cursor = { x, y });
  }

  #follow(drag: Drag, origin: Cell): Gesture {
    const finish = (this.#finishDrag = (): void => {
      const act = drag.outcome();
      this.release();
      act?.();
    });
    const isCurrent = (): boolean => this.#finishDrag === finish;
    const move = (point: Cell): void => {
      if (isCurrent()) drag.move(point);
      this.#target.repaint();
    };
    move(origin);
    return {
      move,
      end: (_, tapped): void => {
        if (!isCurrent()) return;
        // The wall and erase tools have an outcome even after a tap, but only `#tap` announces it.
        if (tapped && (!drag.outcome() || this.brushed)) this.#tap(cellAt(origin));
        else finish();
      },
      cancel: () => isCurrent() && this.release(),
    };
  }

  #tap(cell: Cell): void {
    const target = this.#target;
    const [board, editor] = [target.board(), target.editor()];
    const [held, drawn] = [this.#chosenVehicle, this.#sketchTo(cell)];
    const occupant = occupantAt(board, cell) as number;
    const vehicle = board.vehicles[occupant];
    this.release();
    if (editor?.tool === 'exit') return this.#moveExit(editor, { x: cell.x + 0.5, y: cell.y + 0.5 });
    if (editor?.tool === 'erase' || (editor?.tool === 'wall' && occupant === WALL))
      return this.#eraseAt(cell);
    if (editor?.tool === 'wall') editor.commit(addWall(editor.draft, cell));
    else if (held && held.id === vehicle?.id) return target.announce(target.localize('released'));
    else if (vehicle) this.chosen = target.takeVehicle() ? vehicle.id : null;
    else if (held) this.#slideToward(held, cell);
    else if (editor && occupant === EMPTY) {
      if (!drawn) this.anchor = cell;
      else if (drawn.length > 1) editor.commit(addVehicle(editor.draft, drawn));
    }
    this.#announceCell(cell);
  }

  /** Goes as far toward a cell of its lane as it can. */
  #slideToward(vehicle: Vehicle, cell: Cell): void {
    const { id, axis, length } = vehicle;
    const lane = axis === 'x' ? 'y' : 'x';
    const ahead = cell[axis] - vehicle[axis];
    const by = clampSlide(this.#target.board(), vehicle, ahead > 0 ? ahead - length + 1 : ahead);
    if (cell[lane] === vehicle[lane] && by) this.#target.slide({ id, by });
  }

  /** The drawing from the anchor to a cell, if one vehicle can have both as its ends. */
  #sketchTo({ x, y }: Cell): Sketch | null {
    const { anchor } = this;
    if (!anchor || (anchor.x !== x && anchor.y !== y)) return null;
    const reach = x - anchor.x + y - anchor.y;
    const drawn = sketch(this.#target.board(), anchor, anchor.y === y ? 'x' : 'y', reach);
    return drawn.length > Math.abs(reach) ? drawn : null;
  }

  #announceCell(cell: Cell): void {
    const target = this.#target;
    const { localize } = target;
    target.repaint();
    // The announcement that the puzzle is solved must not be interrupted.
    if (target.solved()) return;
    const what = new BoardDescriber(localize, target.board()).cell(cell);
    const drawing = this.anchor ? `${localize('drawing', { count: this.drawing?.length ?? 1 })} ` : '';
    target.announce(this.chosen ? localize('chosen', { what }) : drawing + what);
  }
}
