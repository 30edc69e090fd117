/** Outlines on a grid of 24 by 24. */
export const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 6v12M15.5 6v12',
  restart: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14.5',
  close: 'M6 6l12 12M18 6 6 18',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  shrink: 'M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
};
