import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cell } from '../../core/cell.js';

/** What a game does with one press on the board. Points are in cells, with fractions. */
export interface Gesture {
  /** A finger may scroll the page instead, which cancels the gesture. */
  yieldsToScrolling?: boolean;
  /** @param farthestPx - How far the pointer has ever been from where it went down. */
  move?(point: Cell, event: PointerEvent, farthestPx: number): void;
  /** @param tapped - The pointer hardly moved. */
  end?(point: Cell, tapped: boolean, event: PointerEvent): void;
  cancel?(): void;
}

/** Where pointers are followed. */
interface Board {
  readonly canvas: HTMLElement;
  /** The box around the canvas. */
  readonly stage: HTMLElement;
  pointOf(event: MouseEvent): Cell;
}

interface Press {
  gesture: Gesture;
  first: PointerEvent;
  farthestPx: number;
  /** It began beside the board, where a tap is more likely a missed button than a move. */
  beside: boolean;
}

/** A resting finger trembles by less than this. */
export const TREMBLE_PX = 8;
/** Browsers begin to scroll at about this distance, so a shorter stroke can still be a tap. */
export const TAP_RADIUS_PX = 16;

/** What a page's slides, carousels and sortable lists listen to. */
const DRAG_EVENTS =
  'pointerdown pointermove pointerup mousedown mousemove mouseup touchstart touchmove touchend'.split(' ');

/** Turns mouse, touch and pen on the board into gestures. A pointer is followed outside the board too. */
export class PointerController implements ReactiveController {
  #host: ReactiveElement;
  #board: Board;
  #startGesture: (point: Cell, event: PointerEvent) => Gesture | undefined;
  #presses = new Map<number, Press>();
  /** The latest press is the game's, and the page gets none of its events. */
  #taken = false;
  /** The latest press was a tap on the board. */
  #tapped = false;

  constructor(
    host: ReactiveElement,
    board: Board,
    startGesture: (point: Cell, event: PointerEvent) => Gesture | undefined,
  ) {
    this.#host = host;
    this.#board = board;
    this.#startGesture = startGesture;
    host.addController(this);
  }

  /** Runs once, when the canvas is there. */
  hostUpdated(): void {
    const host = this.#host;
    const { canvas, stage } = this.#board;
    host.removeController(this);
    host.renderRoot.addEventListener('pointerdown', (event) => this.#press(event as PointerEvent), true);
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      canvas.addEventListener(type, this.#follow);
    // `touch-action` applies to a whole element, and this decides for each touch. It also stops the click after a tap,
    // which would land on whatever the tap has brought under the finger.
    const keepFromBrowser = (event: Event): void => {
      if ((this.#taken || this.#tapped) && event.cancelable) event.preventDefault();
    };
    for (const type of ['touchstart', 'touchend'])
      stage.addEventListener(type, keepFromBrowser, { passive: false });
    for (const type of DRAG_EVENTS) host.addEventListener(type, this.#keepFromPage, { passive: true });
  }

  cancel(): void {
    const presses = [...this.#presses.values()];
    this.#presses.clear();
    for (const { gesture } of presses) gesture.cancel?.();
  }

  #press(event: PointerEvent): void {
    const target = event.target as Element;
    this.#taken = this.#tapped = false;
    if (event.button) return;
    // No other pointer of its kind is down, even if its release was never reported.
    if (event.isPrimary) this.cancel();
    // During play, a swipe may begin anywhere in the frame but on a control.
    const beside = !!target.closest('.active') && !target.closest('.stage, .thumb, .card, button, input');
    const onBoard = beside || this.#board.stage.contains(target);
    const gesture = onBoard ? this.#startGesture(this.#board.pointOf(event), event) : undefined;
    this.#taken = gesture ? !gesture.yieldsToScrolling : !!target.closest('.active, .thumb, .frame input');
    if (this.#taken && !target.matches('input, dialog *')) this.#focus();
    if (!gesture) return;
    this.#presses.set(event.pointerId, { gesture, first: event, farthestPx: 0, beside });
    // Only a real pointer can be captured.
    if (event.isTrusted) this.#board.canvas.setPointerCapture(event.pointerId);
  }

  #follow = (event: PointerEvent): void => {
    const { pointerId, type, clientX, clientY } = event;
    const press = this.#presses.get(pointerId);
    if (!press) return;
    const { gesture, first } = press;
    // A context menu, as a Control-click opens on a Mac, swallows the release.
    if (type === 'pointercancel' || (type === 'pointermove' && isHovering(event))) {
      this.#presses.delete(pointerId);
      return gesture.cancel?.();
    }
    const point = this.#board.pointOf(event);
    press.farthestPx = Math.max(
      press.farthestPx,
      Math.hypot(clientX - first.clientX, clientY - first.clientY),
    );
    gesture.move?.(point, event, press.farthestPx);
    if (type !== 'pointerup' || !this.#presses.delete(pointerId)) return;
    this.#tapped = press.farthestPx < TAP_RADIUS_PX;
    if (this.#tapped) this.#focus();
    if (press.beside && press.farthestPx < TREMBLE_PX) gesture.cancel?.();
    else gesture.end?.(point, this.#tapped, event);
  };

  #keepFromPage = (event: Event): void => {
    if (event.type === 'pointermove' && isHovering(event as PointerEvent)) this.#taken = false;
    if (this.#taken) event.stopPropagation();
  };

  /** A touch that is kept from the browser gives no focus by itself. */
  #focus(): void {
    this.#board.canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }
}

function isHovering({ pointerType, buttons }: PointerEvent): boolean {
  return pointerType === 'mouse' && !buttons;
}
