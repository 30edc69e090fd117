/** For each `--arcade-NAME` that is drawn on the canvas: its default, and the system colour when colours are forced. */
export type ColorTable = Record<string, [fallback: string, forced: string]>;

/**
 * Canvas understands neither `var()` nor `light-dark()`, so each colour is the `color` of a hidden swatch.
 * Swatches have a transition, whose event tells of any change of theme without polling.
 */
export class Palette {
  readonly swatches = document.createElement('div');
  #names: string[];

  constructor(table: ColorTable, changed: () => void) {
    this.#names = Object.keys(table);
    this.swatches.className = 'swatches';
    for (const [name, [fallback, forced]] of Object.entries(table)) {
      const { style } = this.swatches.appendChild(document.createElement('i'));
      style.setProperty('--_themed', `var(--arcade-${name}, ${fallback})`);
      style.setProperty('--_forced', forced);
    }
    for (const phase of ['run', 'start', 'end', 'cancel']) {
      this.swatches.addEventListener(`transition${phase}`, (event) => {
        event.stopPropagation();
        if (phase === 'run') changed();
      });
    }
  }

  read(): Record<string, string> {
    const { children } = this.swatches;
    return Object.fromEntries(this.#names.map((name, i) => [name, getComputedStyle(children[i]).color]));
  }
}
