import type { Cell } from '../../engines/cell.js';

/** What a game makes of one press on the board. Points are in cells, with fractions. */
export interface Gesture {
  /** A finger may scroll the page instead, which cancels the gesture. */
  yieldsToScrolling?: boolean;
  move?(point: Cell, event: PointerEvent): void;
  /** @param tapped - The pointer hardly moved. */
  end?(point: Cell, tapped: boolean, event: PointerEvent): void;
  cancel?(): void;
}

/** Where pointers are followed. */
interface Board {
  readonly canvas: HTMLElement;
  pointOf(event: MouseEvent): Cell;
}

const TAP_RADIUS_PX = 8;

/** Mouse, touch and pen on the board, by one path. One pointer at a time is followed, also outside the board. */
export class Pointer {
  #board: Board;
  #gesture?: Gesture;
  #first?: PointerEvent;
  #tapped = false;

  constructor(board: Board, begin: (point: Cell, event: PointerEvent) => Gesture | undefined) {
    const { canvas } = board;
    this.#board = board;
    canvas.addEventListener('pointerdown', (event) => {
      if (event.button || (this.#gesture && !event.isPrimary)) return;
      this.cancel();
      this.#gesture = begin(board.pointOf(event), event);
      this.#first = event;
      this.#tapped = true;
      // Only a real pointer can be captured.
      if (this.#gesture && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener('pointermove', this.#follow);
    canvas.addEventListener('pointerup', this.#follow);
    canvas.addEventListener('pointercancel', this.#follow);
    // `touch-action` holds for the whole canvas; this decides for each touch.
    const holdPageStill = (event: TouchEvent): void => {
      if (this.#gesture && !this.#gesture.yieldsToScrolling && event.cancelable) event.preventDefault();
    };
    canvas.addEventListener('touchstart', holdPageStill, { passive: false });
  }

  cancel(): void {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    gesture?.cancel?.();
  }

  #follow = (event: PointerEvent): void => {
    const [gesture, first] = [this.#gesture, this.#first];
    if (!gesture || event.pointerId !== first?.pointerId) return;
    if (event.type === 'pointercancel') return this.cancel();
    const point = this.#board.pointOf(event);
    this.#tapped &&= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < TAP_RADIUS_PX;
    gesture.move?.(point, event);
    if (event.type !== 'pointerup' || gesture !== this.#gesture) return;
    this.#gesture = undefined;
    gesture.end?.(point, this.#tapped, event);
  };
}
