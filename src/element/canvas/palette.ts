import { withSupportedColors } from '../ui/adopt-styles.js';

/**
 * The colours that a game draws with. A page can set each as `--arcade-NAME`. A value is the default, or a list of the
 * default, the system colour for forced colours and, if it differs, the default on paper.
 * A name that ends in `-image` is a picture, such as `none`.
 */
export type Colors = Record<string, string | [normal: string, forced: string, printed?: string]>;

/** A loaded image, or an emoji. */
export type Picture = HTMLImageElement | string;

export interface Theme {
  colors: Record<string, string>;
  pictures: Record<string, Picture | undefined>;
}

function isPicture(name: string): boolean {
  return name.endsWith('-image');
}

function forcedDefault(name: string): string {
  if (isPicture(name)) return 'none';
  return name === 'board' ? 'Canvas' : 'CanvasText';
}

/**
 * Canvas understands neither `var()` nor `light-dark()`, so each colour is the `color` of a hidden swatch, and each
 * picture its `content`. Swatches have a transition, whose event reports any change of theme without polling.
 */
export class Palette {
  readonly swatches = document.createElement('div');
  #names: string[];
  #changed: () => void;
  #images: Record<string, HTMLImageElement> = {};

  constructor(table: Colors, changed: () => void) {
    this.#names = Object.keys(table);
    this.#changed = changed;
    this.swatches.className = 'swatches';
    for (const [name, entry] of Object.entries(table)) {
      const [fallback, forced, printed] = typeof entry === 'string' ? [entry, forcedDefault(name)] : entry;
      const { style } = this.swatches.appendChild(document.createElement('i'));
      const value = `var(--_forced, var(--arcade-${name}, var(--_printed, ${withSupportedColors(fallback)})))`;
      // Inline and important, it is out of reach of extensions that recolour a page, such as Dark Reader.
      style.setProperty(isPicture(name) ? 'content' : 'color', value, 'important');
      style.setProperty('--_system', forced);
      if (printed) style.setProperty('--_on-paper', printed);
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
      if (isPicture(name)) theme.pictures[name] = this.#pictureOf(name, content);
      else theme.colors[name] = color;
    });
    return theme;
  }

  /** Returns nothing while an image is loading, or if it is broken. */
  #pictureOf(name: string, content: string): Picture | undefined {
    const [, isUrl, quoted] = /^(url\()?"(.*)"/.exec(content) ?? [];
    const text = quoted?.replace(/\\(.)/g, '$1');
    if (!isUrl) return text;
    const image = (this.#images[name] ??= new Image());
    image.onload = this.#changed;
    if (image.getAttribute('src') !== text) image.src = text;
    return image.complete && image.naturalWidth ? image : undefined;
  }
}
