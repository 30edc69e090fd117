import type { Colors } from '../../../element.js';

export const SNAKE_COLOR = 'light-dark(#e5383f, #ff5a5f)';
export const RIVAL_COLOR = 'light-dark(#2b4fd0, #ffc94d)';

/** A coloured board would waste ink. */
const PAPER = 'var(--arcade-board, #fff)';

export const SNAKE_COLORS: Colors = {
  board: ['light-dark(#b5dcfb, #16356e)', 'Canvas', PAPER],
  'portal-board': ['var(--arcade-board, light-dark(#d6cdfb, #2a1f5c))', 'Canvas', PAPER],
  'maze-board': ['var(--arcade-board, light-dark(#f0dba8, #3a3020))', 'Canvas', PAPER],
  'peaceful-board': ['var(--arcade-board, light-dark(#b2ebe4, #10454a))', 'Canvas', PAPER],
  grid: ['light-dark(#ffffff52, #ffffff0f)', 'transparent', '#0a102412'],
  snake: SNAKE_COLOR,
  rival: [RIVAL_COLOR, 'Highlight'],
  apple: ['light-dark(#2fa235, #5fd552)', 'LinkText'],
  wall: ['light-dark(#46608f, #8fa6d6)', 'GrayText'],
  'apple-image': 'none',
  'head-image': 'none',
  'board-image': 'none',
};

/** These are the same in every theme. */
export const INK = '#1c2233';
export const SHADOW = '#0a102433';
export const SPARK = '#ffd43b';
