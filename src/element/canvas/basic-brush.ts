export interface Transform {
  zoom?: number;
  /** Clockwise, in radians. */
  turn?: number;
  opacity?: number;
}

/**
 * What both a canvas and an SVG picture can draw. A painter that needs no more than this serves both.
 * It draws in cells, not pixels. A colour is the name of one of the game's colours, or any CSS colour.
 */
export interface BasicBrush {
  /** Device pixels to a cell. */
  readonly scale: number;
  /** The game's colours as the theme has them now, by name. */
  readonly colors: Record<string, string>;

  /** The nearest place that falls between two device pixels. */
  snap(cells: number): number;
  /** A rectangle whose edges are sharp at any pixel ratio. */
  box(color: string, x: number, y: number, width: number, height: number, radius?: number): void;
  /** A rectangle exactly where it is put, for things that move or turn. Radii go clockwise from the top left. */
  rounded(
    color: string,
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number | number[],
  ): void;
  disc(color: string, x: number, y: number, radius: number): void;
  /** Fills SVG path data; with a `width`, strokes it. `dashes` are the lengths of a dash and of a gap. */
  shape(color: string, path: string, width?: number, dashes?: number[]): void;
  /** One line of bold text, centred on (x, y). `size` is the height of the font in cells. */
  text(color: string, text: string, x: number, y: number, size?: number, maxWidth?: number): void;
  /** Draws with the origin at (x, y), zoomed, turned and faded. */
  at(x: number, y: number, draw: () => void, transform?: Transform): void;
  /**
   * Draws the page's `--arcade-NAME-image` in the middle of a box, and returns whether there is one.
   * @param covers - The picture fills the box and is cropped. By default all of it shows.
   */
  picture(name: string, x: number, y: number, width: number, height: number, covers?: boolean): boolean;
  /** Draws a sprite once, and from then on copies it. Each different sprite needs its own `name`. */
  stamp(name: string, x: number, y: number, width: number, height: number, draw: (brush: this) => void): void;
}
