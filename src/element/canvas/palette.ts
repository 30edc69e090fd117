import { withKnownColors } from '../ui/adopt-styles.js';

/**
 * For each `--arcade-NAME` that is drawn on the canvas: its default, and its value when colours are forced.
 * A name that ends in `-image` is a picture, and has the entry `NO_PICTURE`.
 */
export type ColorTable = Record<string, [fallback: string, forced: string]>;

export const NO_PICTURE: ColorTable[string] = ['none', 'none'];

/** A loaded image, or an emoji. */
export type Art = HTMLImageElement | string;

export interface Theme {
  colors: Record<string, string>;
  pictures: Record<string, Art | undefined>;
}

const isPicture = (name: string): boolean => name.endsWith('-image');

/**
 * Canvas understands neither `var()` nor `light-dark()`, so each colour is the `color` of a hidden swatch, and each
 * picture its `content`. Swatches have a transition, whose event tells of any change of theme without polling.
 */
export class Palette {
  readonly swatches = document.createElement('div');
  #names: string[];
  #changed: () => void;
  #images: Record<string, HTMLImageElement> = {};

  constructor(table: ColorTable, changed: () => void) {
    this.#names = Object.keys(table);
    this.#changed = changed;
    this.swatches.className = 'swatches';
    for (const [name, [fallback, forced]] of Object.entries(table)) {
      const { style } = this.swatches.appendChild(document.createElement('i'));
      const value = `var(--_forced, var(--arcade-${name}, ${withKnownColors(fallback)}))`;
      // Inline and important, it is out of reach of extensions that recolour a page, such as Dark Reader.
      style.setProperty(isPicture(name) ? 'content' : 'color', value, 'important');
      style.setProperty('--_system', forced);
    }
    for (const phase of ['run', 'start', 'end', 'cancel']) {
      this.swatches.addEventListener(`transition${phase}`, (event) => {
        event.stopPropagation();
        if (phase === 'run') changed();
      });
    }
  }

  read(): Theme {
    const theme: Theme = { colors: {}, pictures: {} };
    this.#names.forEach((name, i) => {
      const { color, content } = getComputedStyle(this.swatches.children[i]);
      if (isPicture(name)) theme.pictures[name] = this.#artOf(name, content);
      else theme.colors[name] = color;
    });
    return theme;
  }

  /** Nothing while an image is loading, or if it is broken. */
  #artOf(name: string, content: string): Art | undefined {
    const [, isUrl, quoted] = /^(url\()?"(.*)"/.exec(content) ?? [];
    const text = quoted?.replace(/\\(.)/g, '$1');
    if (!isUrl) return text;
    const image = (this.#images[name] ??= new Image());
    image.onload = this.#changed;
    if (image.getAttribute('src') !== text) image.src = text;
    return image.complete && image.naturalWidth ? image : undefined;
  }
}
