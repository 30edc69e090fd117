/** B blocks the red car, so it takes two moves. */
export const BOARD = ['oooooo', 'oooooo', 'AAoBoo', 'oooBoo', 'oooooo', 'oooooo'].join('');
export const MOVES = ['B+1', 'A+4'];
