import type { BasicBrush, Transform } from '../element/canvas/basic-brush.js';
import { colorAttributes } from './colors.js';
import { escapeText, round, tag, type Attributes } from './markup.js';

/** Text is set at this size and scaled, since some programs round the size of a font. */
const FONT_SIZE = 100;
/** A letter of the bold font is seldom wider than this share of its height. */
const LETTER_WIDTH = 0.7;

/** FNV-1a. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** Arithmetic leaves long fractions in the painters' paths. */
function shorten(path: string): string {
  return path.replace(/\d+(\.\d+)?e-\d+|\d+\.\d{4,}/g, (number) => String(round(Number(number))));
}

/** Takes radii as a canvas does: two are for opposite corners, and all shrink alike if they do not fit. */
function roundedPath(x: number, y: number, width: number, height: number, radii: number[]): string {
  const [a, b, c = a, d = b] = radii;
  const fit = Math.min(1, width / (a + b), width / (c + d), height / (a + d), height / (b + c));
  const [topLeft, topRight, bottomRight, bottomLeft] = [a, b, c, d].map((radius) => radius * fit);
  const corner = (radius: number, right: number, down: number): string =>
    radius ? `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}` : '';
  return [
    `M${x + topLeft} ${y}H${x + width - topRight}${corner(topRight, 1, 1)}`,
    `V${y + height - bottomRight}${corner(bottomRight, -1, 1)}`,
    `H${x + bottomLeft}${corner(bottomLeft, -1, -1)}`,
    `V${y + topLeft}${corner(topLeft, 1, -1)}z`,
  ].join('');
}

/** Writes what the painters draw as SVG elements. One unit is one cell. */
export class SvgBrush implements BasicBrush {
  /** The elements of the group or sprite that is being drawn. */
  #markup = '';
  /** A run of plain rectangles in one colour, such as a grid, which becomes a single path. */
  #boxes: { color: string; path: string } | null = null;
  #spriteIds = new Map<string, string>();
  #symbols = new Map<string, string>();

  constructor(
    readonly scale: number,
    readonly colors: Record<string, string>,
  ) {}

  /** The markup of all that `draw` draws with this brush, with the sprites that it uses. */
  record(draw: () => void): string {
    const markup = this.#capture(draw);
    return this.#symbols.size ? tag('defs', {}, [...this.#symbols.values()].join('')) + markup : markup;
  }

  snap(cells: number): number {
    return Math.round(cells * this.scale) / this.scale;
  }

  box(color: string, x: number, y: number, width: number, height: number, radius = 0): void {
    const [left, top] = [this.snap(x), this.snap(y)];
    this.rounded(color, left, top, this.snap(x + width) - left, this.snap(y + height) - top, radius);
  }

  rounded(
    color: string,
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number | number[],
  ): void {
    if (Array.isArray(radius)) this.shape(color, roundedPath(x, y, width, height, radius));
    else if (radius) {
      const rx = Math.min(radius, width / 2, height / 2);
      this.#add(tag('rect', { x, y, width, height, rx, ...this.#paint('fill', color) }));
    } else {
      if (this.#boxes?.color !== color) this.#endBoxes();
      (this.#boxes ??= { color, path: '' }).path += `M${x} ${y}h${width}v${height}h${-width}z`;
    }
  }

  disc(color: string, x: number, y: number, radius: number): void {
    this.#add(tag('circle', { cx: x, cy: y, r: radius, ...this.#paint('fill', color) }));
  }

  shape(color: string, path: string, width = 0, dashes?: number[]): void {
    if (!path) return;
    const paint = width
      ? { ...this.#paint('stroke', color), 'stroke-width': width, 'stroke-dasharray': dashes?.join(' ') }
      : this.#paint('fill', color);
    this.#add(tag('path', { d: shorten(path), ...paint }));
  }

  text(color: string, text: string, x: number, y: number, size = 0.6, maxWidth = Infinity): void {
    // Text cannot be measured without a DOM, so a long one gets a smaller font.
    const height = Math.min(size, maxWidth / (LETTER_WIDTH * [...text].length));
    const attributes = {
      transform: `translate(${round(x)} ${round(y)}) scale(${round(height)}) scale(${1 / FONT_SIZE})`,
      y: 0.35 * FONT_SIZE,
      'font-size': FONT_SIZE,
      ...this.#paint('fill', color),
    };
    this.#add(tag('text', attributes, escapeText(text)));
  }

  at(x: number, y: number, draw: () => void, { zoom = 1, turn = 0, opacity = 1 }: Transform = {}): void {
    const markup = opacity ? this.#capture(draw) : '';
    if (!markup) return;
    const steps = [
      (x || y) && `translate(${round(x)} ${round(y)})`,
      zoom !== 1 && `scale(${round(zoom)})`,
      turn && `rotate(${round((180 * turn) / Math.PI)})`,
    ];
    const transform = steps.filter(Boolean).join(' ') || undefined;
    this.#add(tag('g', { transform, opacity: opacity < 1 ? opacity : undefined }, markup));
  }

  /** A standalone picture has no page to supply images. */
  picture(): boolean {
    return false;
  }

  stamp(
    name: string,
    x: number,
    y: number,
    width: number,
    height: number,
    draw: (brush: this) => void,
  ): void {
    if (!this.#spriteIds.has(name)) {
      const markup = this.#capture(() => draw(this));
      // Pictures that stand inline in one page share their ids, so the same id must mean the same sprite.
      const id = `s${hash(markup)}`;
      this.#spriteIds.set(name, id);
      this.#symbols.set(id, tag('symbol', { id }, markup));
    }
    const href = `#${this.#spriteIds.get(name)}`;
    this.#add(tag('use', { href, x: this.snap(x), y: this.snap(y), width, height }));
  }

  #paint(name: 'fill' | 'stroke', color: string): Attributes {
    return colorAttributes(name, this.colors[color] ?? color);
  }

  #add(markup: string): void {
    this.#endBoxes();
    this.#markup += markup;
  }

  #endBoxes(): void {
    const boxes = this.#boxes;
    this.#boxes = null;
    if (boxes) this.shape(boxes.color, boxes.path);
  }

  /** Returns what `draw` draws, in place of adding it. */
  #capture(draw: () => void): string {
    this.#endBoxes();
    const outer = this.#markup;
    this.#markup = '';
    draw();
    this.#endBoxes();
    const inner = this.#markup;
    this.#markup = outer;
    return inner;
  }
}
