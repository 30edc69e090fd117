import type { BasicBrush } from '../element/canvas/basic-brush.js';
import type { Colors } from '../element/canvas/palette.js';
import type { CanvasSize } from '../element/canvas/surface.js';
import { resolveColors } from './colors.js';
import { escapeText, round, tag } from './markup.js';
import type { SvgOptions } from './options.js';
import { SvgBrush } from './svg-brush.js';

/** One position of one game, ready to be drawn. */
export interface Picture {
  name: string;
  description: string;
  colors: Colors;
  size: CanvasSize;
  /** Pixels to a cell, unless the caller chooses. */
  cellSize: number;
  paint(brush: BasicBrush): void;
}

export function toSvg(picture: Picture, { theme, cellSize, description }: SvgOptions): string {
  const brush = new SvgBrush(cellSize ?? picture.cellSize, resolveColors(picture.colors, theme));
  const { left = 0, top = 0 } = picture.size;
  const [x, y, width, height] = [-left, -top, picture.size.width, picture.size.height].map((cells) =>
    brush.snap(cells),
  );
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: width * brush.scale,
    height: height * brush.scale,
    role: 'img',
    viewBox: [0, 0, width, height].map(round).join(' '),
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'font-family': 'system-ui, sans-serif',
    'font-weight': 700,
    'text-anchor': 'middle',
    direction: 'ltr',
  };
  const drawing = brush.record(() => brush.at(-x, -y, () => picture.paint(brush)));
  const content = [
    tag('title', {}, escapeText(picture.name)),
    tag('desc', {}, escapeText(description ?? picture.description)),
    // Painters draw past the edges. The inner element crops that, also where the outer one gets another shape.
    tag('svg', { width, height }, drawing),
  ];
  return tag('svg', attributes, content.join(''));
}
