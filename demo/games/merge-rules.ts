import { defineRules, wholeOption, type InputContext, type Random } from 'arcade-elements/core';

const DIRECTIONS = ['down', 'left', 'right', 'up'] as const;
type Direction = (typeof DIRECTIONS)[number];

/** `tiles` holds the board row by row, with 0 for an empty cell. */
export type Board = { cols: number; tiles: number[]; score: number };
/** A tile's way from one index of `tiles` to another. */
export type Path = { value: number; from: number; to: number };
export type Slide = { type: 'slide'; paths: Path[]; merged: number[]; added: number };

/** The indexes of one row or column, from the edge that the tiles slide to. */
function lineOf(cols: number, line: number, direction: Direction): number[] {
  const across = direction === 'left' || direction === 'right';
  const indexes = Array.from({ length: cols }, (_, i) => (across ? line * cols + i : i * cols + line));
  return direction === 'left' || direction === 'up' ? indexes : indexes.reverse();
}

/** What a move would do, or null if no tile can move that way. */
function slide({ cols, tiles }: Board, direction: Direction) {
  const after = tiles.map(() => 0);
  const paths: Path[] = [];
  const merged: number[] = [];
  for (let line = 0; line < cols; line++) {
    const indexes = lineOf(cols, line, direction);
    let filled = 0;
    for (const from of indexes.filter((index) => tiles[index])) {
      const last = indexes[filled - 1];
      // A tile merges only once in a move.
      const merges = after[last] === tiles[from] && !merged.includes(last);
      const to = merges ? last : indexes[filled++];
      if (merges) merged.push(to);
      after[to] += tiles[from];
      paths.push({ value: tiles[from], from, to });
    }
  }
  return paths.some(({ from, to }) => from !== to) ? { after, paths, merged } : null;
}

/** Puts a 2, or now and then a 4, on an empty cell, and returns its index. */
function addTile({ tiles }: Board, random: Random): number {
  const empty = [...tiles.keys()].filter((index) => !tiles[index]);
  const index = empty[random.nextInt(empty.length)];
  tiles[index] = random.nextInt(10) ? 2 : 4;
  return index;
}

const firstOpenWay = (board: Board) => DIRECTIONS.find((direction) => slide(board, direction)) ?? null;

export const mergeRules = defineRules({
  name: 'merge-game',
  actions: DIRECTIONS,
  options: { cols: wholeOption(4, 3, 6) },

  init({ options: { cols }, random }): Board {
    const board = { cols, tiles: Array<number>(cols * cols).fill(0), score: 0 };
    addTile(board, random);
    addTile(board, random);
    return board;
  },

  input(board, direction, { random, emit }: InputContext<{ cols: number }, Slide>) {
    const move = slide(board, direction);
    if (!move) return false;
    const { after, paths, merged } = move;
    board.tiles = after;
    for (const index of merged) board.score += after[index];
    emit({ type: 'slide', paths, merged, added: addTile(board, random) });
    return true;
  },

  score: (board) => board.score,
  // The game goes on past 2048, for a higher score.
  ending: (board) => (firstOpenWay(board) ? null : { won: Math.max(...board.tiles) >= 2048, reason: 'full' }),
  bots: { autoplay: firstOpenWay },
});
