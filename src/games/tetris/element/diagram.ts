import { isFumen, MAX_ROWS, MIN_SIZE, parseRows } from '../formats/board.js';
import { FUMEN_COLS, FUMEN_VISIBLE_ROWS, parseFumen, type FumenPage } from '../formats/fumen.js';
import type { Localize } from '../../../element/ui/labels.js';
import type { BasicBrush } from '../../../element/canvas/basic-brush.js';
import type { CanvasSize } from '../../../element/canvas/surface.js';
import { paintBlock, paintWell } from './painter.js';

const BORDER = 0.25;

function heightOf({ board, piece }: FumenPage): number {
  return Math.max(board.length, piece ? FUMEN_VISIBLE_ROWS - piece.cells[0].y : 0);
}

/** Each row from the top, as runs of like cells. */
export function describeRows(rows: string[], localize: Localize): string {
  const words: Record<string, string> = { '.': localize('empty'), '#': localize('filled') };
  const runsOf = (row: string): string =>
    row
      .match(/(.)\1*/g)!
      .map((run) => `${run.length} × ${words[run[0]] ?? run[0]}`)
      .join(', ');
  return rows.map((row, y) => localize('diagram-row', { row: y + 1, cells: runsOf(row) })).join(' ');
}

/** A board or a fumen to look at, as high as its highest page. */
export class Diagram {
  readonly cols: number;
  readonly rows: number;
  readonly pages: FumenPage[];
  /** The one that is on show. */
  page: FumenPage;

  /** A bad board throws a `GameError`. */
  constructor(text: string, cols: number) {
    const fumen = isFumen(text);
    const lines = fumen ? [] : parseRows(text, MAX_ROWS, cols);
    while (/^\.+$/.test(lines[0])) cols = lines.shift()!.length;
    this.pages = fumen ? parseFumen(text) : [{ board: lines, piece: null, comment: '' }];
    this.page = this.pages[0];
    this.cols = fumen ? FUMEN_COLS : (lines[0]?.length ?? cols);
    this.rows = Math.max(...this.pages.map(heightOf)) || MIN_SIZE;
  }

  get size(): CanvasSize {
    return { width: this.cols + 2 * BORDER, height: this.rows + 2 * BORDER, left: BORDER, top: BORDER };
  }

  paint(brush: BasicBrush): void {
    paintWell(brush, this.cols, this.rows, 0);
    this.#cells().forEach((row, y) =>
      row.forEach((letter, x) => letter === '.' || paintBlock(brush, letter, x, y)),
    );
    for (const { x, y } of this.page.piece?.cells ?? [])
      brush.shape('ghost', `M${x} ${y + this.rows - FUMEN_VISIBLE_ROWS}h1v1h-1z`, 0.1);
  }

  describe(localize: Localize): string {
    const rows = this.#cells().map((row) => row.join(''));
    return describeRows(rows, localize);
  }

  /** The current page, with its piece. */
  #cells(): string[][] {
    const { cols, rows } = this;
    const { board, piece } = this.page;
    const cells = Array.from({ length: rows }, (_, y) => [
      ...(board[y + board.length - rows] ?? '.'.repeat(cols)),
    ]);
    for (const { x, y } of piece?.cells ?? []) cells[y + rows - FUMEN_VISIBLE_ROWS][x] = piece!.type;
    return cells;
  }
}
