import type { Theme } from './palette.js';

/** Draws in cells, not pixels. A colour is a name from the palette, or any CSS colour. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels to a cell. */
  readonly scale: number;
  readonly colors: Record<string, string>;
  #theme: Theme;
  #sprites = new Map<string, HTMLCanvasElement>();

  constructor(canvas: HTMLCanvasElement, scale: number, theme: Theme) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.scale = scale;
    this.colors = theme.colors;
    this.#theme = theme;
    this.context.setTransform(scale, 0, 0, scale, 0, 0);
    this.context.lineCap = this.context.lineJoin = 'round';
  }

  /** The nearest place that falls between two device pixels. */
  snap(cells: number): number {
    return Math.round(cells * this.scale) / this.scale;
  }

  /** A rectangle whose edges are sharp at any pixel ratio. */
  box(color: string, x: number, y: number, width: number, height: number, radius = 0): void {
    const [left, top] = [this.snap(x), this.snap(y)];
    this.rounded(color, left, top, this.snap(x + width) - left, this.snap(y + height) - top, radius);
  }

  /** A rectangle exactly where it is put, for things that move or turn. */
  rounded(
    color: string,
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number | number[],
  ): void {
    const { context } = this;
    context.fillStyle = this.colors[color] ?? color;
    if (!radius) return context.fillRect(x, y, width, height);
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  }

  disc(color: string, x: number, y: number, radius: number): void {
    this.rounded(color, x - radius, y - radius, 2 * radius, 2 * radius, radius);
  }

  /** Fills a path, which may be SVG path data; with a `width`, strokes it. */
  shape(color: string, path: string | Path2D, width = 0): void {
    const { context } = this;
    context.fillStyle = context.strokeStyle = this.colors[color] ?? color;
    context.lineWidth = width || 1;
    context[width ? 'stroke' : 'fill'](typeof path === 'string' ? new Path2D(path) : path);
  }

  /** Draws with the origin at (x, y), zoomed, turned clockwise by radians, and faded. */
  at(x: number, y: number, draw: () => void, { zoom = 1, turn = 0, opacity = 1 } = {}): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(zoom, zoom);
    context.rotate(turn);
    context.globalAlpha *= opacity;
    draw();
    context.restore();
  }

  /**
   * Draws the page's `--arcade-NAME-image` in the middle of a box, and says whether there is one.
   * @param covers - It fills the box and is cropped, where otherwise all of it shows.
   */
  picture(name: string, x: number, y: number, width: number, height: number, covers = false): boolean {
    const art = this.#theme.pictures[`${name}-image`];
    if (!art) return false;
    this.stamp(`${name}-image ${width} ${height}`, x, y, width, height, ({ context, scale }) => {
      // In device pixels, since browsers round the size of a font and of an SVG image.
      const [across, down] = [width * scale, height * scale];
      const fit = covers ? Math.max : Math.min;
      context.setTransform(1, 0, 0, 1, across / 2, down / 2);
      if (typeof art === 'string') {
        context.font = `${0.8 * fit(across, down)}px sans-serif`;
        context.fillStyle = this.colors[name];
        context.textAlign = 'center';
        context.textBaseline = 'middle';
        context.fillText(art, 0, 0);
      } else {
        const zoom = fit(across / art.width, down / art.height);
        const [wide, high] = [art.width * zoom, art.height * zoom];
        context.imageSmoothingQuality = 'high';
        context.drawImage(art, -wide / 2, -high / 2, wide, high);
      }
    });
    return true;
  }

  /** Draws a picture once, and from then on copies it. `name` must tell it from all others. */
  stamp(
    name: string,
    x: number,
    y: number,
    width: number,
    height: number,
    draw: (brush: Brush) => void,
  ): void {
    const { scale } = this;
    let sprite = this.#sprites.get(name);
    if (!sprite) {
      this.#sprites.set(name, (sprite = document.createElement('canvas')));
      sprite.width = Math.ceil(width * scale);
      sprite.height = Math.ceil(height * scale);
      draw(new Brush(sprite, scale, this.#theme));
    }
    this.context.drawImage(sprite, this.snap(x), this.snap(y), sprite.width / scale, sprite.height / scale);
  }
}
