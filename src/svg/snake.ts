import type { Cell } from '../core/cell.js';
import { SNAKE_COLORS } from '../games/snake/element/colors.js';
import { SNAKE_LABELS } from '../games/snake/element/labels.js';
import { paintApples, paintBoard } from '../games/snake/element/paint-board.js';
import { paintSnake } from '../games/snake/element/paint-snake.js';
import type { SnakeOptions } from '../games/snake/index.js';
import type { SnakeEngine } from '../games/snake/rules/engine.js';
import type { Side } from '../games/snake/rules/side.js';
import type { Picture } from './picture.js';

/** Nobody could follow a longer list by ear. */
const MAX_LISTED_CELLS = 12;

function placeOf({ x, y }: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}

function describeCells(name: string, cells: readonly Cell[]): string {
  if (!cells.length) return '';
  return `${name}: ${cells.length > MAX_LISTED_CELLS ? `${cells.length} cells` : cells.map(placeOf).join('; ')}.`;
}

function describeSide(side: Side, index: number): string {
  const heading = `${side.crash ? 'crashed' : 'facing'} ${side.facing}`;
  return `${index ? 'Rival' : 'Snake'}: length ${side.length}, head at ${placeOf(side.segment(0))}, ${heading}.`;
}

export function snakePicture(engine: SnakeEngine, { mode, wrap }: Required<SnakeOptions>): Picture {
  const { cols, rows, sides, apples, walls } = engine;
  const sentences = [
    `A board of ${cols} columns and ${rows} rows${wrap ? ', whose edges join' : ''}.`,
    ...sides.map(describeSide),
    describeCells('Apples', apples),
    describeCells('Walls', walls),
  ];
  return {
    name: SNAKE_LABELS.name,
    description: sentences.filter(Boolean).join(' '),
    colors: SNAKE_COLORS,
    size: { width: cols, height: rows },
    cellSize: 20,
    paint(brush) {
      paintBoard(brush, engine, mode, wrap);
      paintApples(brush, engine);
      if (sides[1]) paintSnake(brush, engine, sides[1], { color: 'rival', lag: 0 });
      paintSnake(brush, engine, sides[0], { color: 'snake', lag: 0 });
    },
  };
}
