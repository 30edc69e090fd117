import type { BasicBrush, Transform } from './basic-brush.js';
import type { Theme } from './palette.js';

/** Draws on a canvas, in cells, not pixels. A colour is the name of one of the game's colours, or any CSS colour. */
export class Brush implements BasicBrush {
  /** For anything that the methods cannot draw. One unit is one cell. */
  readonly context: CanvasRenderingContext2D;
  readonly scale: number;
  readonly colors: Record<string, string>;
  #theme: Theme;
  #sprites = new Map<string, HTMLCanvasElement>();

  /** @internal */
  constructor(canvas: HTMLCanvasElement, scale: number, theme: Theme) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.scale = scale;
    this.colors = theme.colors;
    this.#theme = theme;
    this.context.setTransform(scale, 0, 0, scale, 0, 0);
    this.context.lineCap = this.context.lineJoin = 'round';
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
  shape(color: string, path: string | Path2D, width = 0, dashes?: number[]): void {
    const { context } = this;
    context.fillStyle = context.strokeStyle = this.colors[color] ?? color;
    context.lineWidth = width || 1;
    if (dashes) context.setLineDash(dashes);
    context[width ? 'stroke' : 'fill'](typeof path === 'string' ? new Path2D(path) : path);
    if (dashes) context.setLineDash([]);
  }

  text(color: string, text: string, x: number, y: number, size = 0.6, maxWidth?: number): void {
    const { context } = this;
    // Browsers do not set text at a fraction of a pixel, so it is set large and scaled down.
    const draw = (): void => {
      context.font = '700 100px system-ui, sans-serif';
      context.textAlign = 'center';
      context.direction = 'ltr';
      context.fillStyle = this.colors[color] ?? color;
      context.fillText(text, 0, 35, maxWidth && (100 * maxWidth) / size);
    };
    this.at(x, y, draw, { zoom: size / 100 });
  }

  at(x: number, y: number, draw: () => void, { zoom = 1, turn = 0, opacity = 1 }: Transform = {}): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(zoom, zoom);
    context.rotate(turn);
    context.globalAlpha *= opacity;
    // Sprites that are scaled down would lose their thin lines.
    if (zoom < 1) context.imageSmoothingQuality = 'high';
    draw();
    context.restore();
  }

  picture(name: string, x: number, y: number, width: number, height: number, covers = false): boolean {
    const picture = this.#theme.pictures[`${name}-image`];
    if (!picture) return false;
    this.stamp(`${name}-image ${width} ${height}`, x, y, width, height, ({ context, scale }) => {
      // In device pixels, since browsers round the size of a font and of an SVG image.
      const [across, down] = [width * scale, height * scale];
      const fit = covers ? Math.max : Math.min;
      context.setTransform(1, 0, 0, 1, across / 2, down / 2);
      if (typeof picture === 'string') {
        context.font = `${0.8 * fit(across, down)}px sans-serif`;
        context.fillStyle = this.colors[name];
        context.textAlign = 'center';
        context.textBaseline = 'middle';
        context.fillText(picture, 0, 0);
      } else {
        const zoom = fit(across / picture.width, down / picture.height);
        const [wide, high] = [picture.width * zoom, picture.height * zoom];
        context.imageSmoothingQuality = 'high';
        context.drawImage(picture, -wide / 2, -high / 2, wide, high);
      }
    });
    return true;
  }

  stamp(
    name: string,
    x: number,
    y: number,
    width: number,
    height: number,
    draw: (brush: this) => void,
  ): void {
    const { scale } = this;
    let sprite = this.#sprites.get(name);
    if (!sprite) {
      this.#sprites.set(name, (sprite = document.createElement('canvas')));
      sprite.width = Math.ceil(width * scale);
      sprite.height = Math.ceil(height * scale);
      draw(new Brush(sprite, scale, this.#theme) as this);
    }
    this.context.drawImage(sprite, this.snap(x), this.snap(y), sprite.width / scale, sprite.height / scale);
  }
}
