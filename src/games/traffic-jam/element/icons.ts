/** Outlines on a grid of 24 by 24, by the name of their button. */
export const TRAFFIC_ICONS: Record<string, string> = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2',
  levels: 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z',
  edit: 'M4 20l1-5L16 4l4 4L9 19z',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M9 3h6v4H9zM8 5H5v16h14V5h-3',
  open: 'M3 19V5h6l2 3h10v11z',
  yours: 'M6 3h12v18l-6-5-6 5z',
  select: 'M5 13l5 5 9-11',
};
