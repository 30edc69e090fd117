import type { Brush } from './brush.js';
import type { Picture } from './surface.js';

/** A part of the picture that changes far less often than frames come. Between changes it costs one copy. */
export class Layer {
  #name: string;
  #sprite?: Brush;
  #version: unknown;

  constructor(name: string) {
    this.#name = name;
  }

  /** @param version - Differs whenever `draw` would. */
  paint(
    brush: Brush,
    { left, top, width, height }: Picture,
    version: unknown,
    draw: (brush: Brush) => void,
  ): void {
    const fill = (sprite: Brush): void => {
      this.#sprite = sprite;
      this.#version = version;
      sprite.context.clearRect(0, 0, width + 1, height + 1);
      sprite.at(sprite.snap(left), sprite.snap(top), () => draw(sprite));
    };
    if (this.#sprite && version !== this.#version) fill(this.#sprite);
    brush.stamp(this.#name, -brush.snap(left), -brush.snap(top), width, height, fill);
  }
}
