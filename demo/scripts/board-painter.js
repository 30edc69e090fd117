// A grid on which Snake's walls or Tetris's stack are painted with a mouse or a finger. It makes the text of `board`.
import { create, createChoice } from './dom.js';

const EMPTY = '.';
const WALL = '#';

/** The cells on the way from one to another, since a quick pointer skips some. */
function cellsBetween(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({ x: along('x', step), y: along('y', step) }));
}

function createBrushes(brushes) {
  const group = create('fieldset', { class: 'choices' }, create('legend', { class: 'spoken' }, 'Block'));
  for (const brush of brushes) group.append(createChoice('brush', brush, brush, { 'data-cell': brush }));
  group.querySelector('input').checked = true;
  group.hidden = brushes.length === 1;
  return group;
}

/** Fires `change` after each stroke. */
export class BoardPainter extends EventTarget {
  #cells;
  #stacks;
  #brushes;
  #grid = create('div', {
    class: 'grid',
    role: 'img',
    'aria-label': 'The board. The field “board” holds it as text.',
  });
  #blocks = new Map();
  /** The `letter` that the pointer paints, and the cell where it was `last`. */
  #stroke = null;

  /**
   * @param start - The size and the rows to begin with, as a game's `options` give them.
   * @param stacks - The rows are Tetris's: they lie at the bottom, and take the letters of pieces.
   */
  constructor({ cols, rows, board }, stacks) {
    super();
    const given = board?.split('/') ?? [];
    this.#cells = [...Array(rows - given.length).fill(EMPTY.repeat(cols)), ...given].map((row) => [...row]);
    this.#stacks = stacks;
    this.#brushes = createBrushes(stacks ? [WALL, ...'IJLOSTZ'] : [WALL]);
    this.#grid.style.setProperty('--cols', cols);
    this.#grid.style.setProperty('--rows', rows);
    this.#cells.forEach((row, y) => row.forEach((letter, x) => this.#set({ x, y }, letter)));
    this.#grid.addEventListener('pointerdown', (event) => this.#begin(event));
    this.#grid.addEventListener('pointermove', (event) => this.#paintTo(event));
    for (const type of ['pointerup', 'pointercancel']) this.#grid.addEventListener(type, () => this.#end());
  }

  get elements() {
    return [this.#brushes, this.#grid];
  }

  /** The rows, one a line, or an empty text if nothing is painted. */
  get text() {
    const rows = this.#cells.map((row) => row.join(''));
    const top = rows.findIndex((row) => /[^.]/.test(row));
    return top < 0 ? '' : rows.slice(this.#stacks ? top : 0).join('\n');
  }

  clear() {
    this.#cells.forEach((row, y) => row.forEach((_, x) => this.#set({ x, y }, EMPTY)));
    this.dispatchEvent(new Event('change'));
  }

  #cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * this.#cells[0].length),
      y: Math.floor(((clientY - top) / height) * this.#cells.length),
    };
  }

  /** A stroke that begins on a block of the brush's kind erases. */
  #begin(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const cell = this.#cellAt(event);
    const brush = this.#brushes.querySelector(':checked').value;
    this.#stroke = { letter: this.#cells[cell.y]?.[cell.x] === brush ? EMPTY : brush, last: cell };
    this.#grid.setPointerCapture(event.pointerId);
    this.#paintTo(event);
  }

  #paintTo(event) {
    if (!this.#stroke || !event.isPrimary) return;
    const reached = this.#cellAt(event);
    for (const cell of cellsBetween(this.#stroke.last, reached)) this.#set(cell, this.#stroke.letter);
    this.#stroke.last = reached;
  }

  #end() {
    if (!this.#stroke) return;
    this.#stroke = null;
    this.dispatchEvent(new Event('change'));
  }

  #set({ x, y }, letter) {
    if (!this.#cells[y]?.[x]) return;
    this.#cells[y][x] = letter;
    const area = `${y + 1} / ${x + 1}`;
    this.#blocks.get(area)?.remove();
    if (letter === EMPTY) return;
    const block = create('i', { 'data-cell': letter });
    block.style.gridArea = area;
    this.#blocks.set(area, this.#grid.appendChild(block));
  }
}
