/** Draws in cells, not pixels. A colour is a name from the palette, or any CSS colour. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels to a cell. */
  readonly scale: number;
  readonly colors: Record<string, string>;
  #sprites = new Map<string, HTMLCanvasElement>();

  constructor(canvas: HTMLCanvasElement, scale: number, colors: Record<string, string>) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.scale = scale;
    this.colors = colors;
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
      draw(new Brush(sprite, scale, this.colors));
    }
    this.context.drawImage(sprite, this.snap(x), this.snap(y), sprite.width / scale, sprite.height / scale);
  }
}
