import { html } from 'lit';
import type { GameError } from '../../../core/errors.js';
import type { Values } from '../../../core/options.js';
import { attempt } from '../../../element/attempt.js';
import type { LevelSource } from '../../../element/controllers/level-source.js';
import type { Session } from '../../../element/controllers/session.js';
import { Timeline } from '../../../element/drivers/timeline.js';
import type { Settings } from '../../../element/settings/settings.js';
import type { Content } from '../../../element/ui/widgets.js';
import { MIN_SIZE } from '../formats/board.js';
import type { TetrisSides } from '../rules/engine.js';
import { Field } from '../rules/field.js';
import { Diagram } from './diagram.js';

const PAGE_MS = 1500;

/** With `mode="view"`, reads `board` as a diagram and puts a placeholder match of its size under it. */
export class DiagramSource implements LevelSource {
  #settings: Settings;
  #session: Session<TetrisSides, unknown>;
  #diagram: Diagram | null = null;

  constructor(settings: Settings, session: Session<TetrisSides, unknown>) {
    this.#settings = settings;
    this.#session = session;
    session.on('open', () => this.diagram && this.#open(this.diagram));
  }

  /** Null in a game, and while a recording has taken the diagram's place. */
  get diagram(): Diagram | null {
    return this.usesPlaceholder && this.#session.origin === 'placeholder' ? this.#diagram : null;
  }

  get usesPlaceholder(): boolean {
    return this.#settings.values.mode === 'view';
  }

  get ownsBoard(): boolean {
    return this.usesPlaceholder;
  }

  nextOptions(options: Values, problems: GameError[]): Values {
    if (!this.usesPlaceholder) return options;
    const read = (text: unknown): Diagram => new Diagram(text as string, options.cols as number);
    this.#diagram =
      attempt(
        () => read(options.board ?? ''),
        (error) => problems.push(error),
      ) ?? read('');
    return { rules: options.rules, cols: this.#diagram.cols, rows: Math.max(this.#diagram.rows, MIN_SIZE) };
  }

  renderCaption(): Content {
    const { diagram } = this;
    return diagram?.pages.some((page) => page.comment)
      ? html`<p class="row" part="comment" dir="auto" aria-live="polite" .textContent=${diagram.page.comment}></p>`
      : null;
  }

  /** Puts the pages on the slider, and the current one into the placeholder match, where `state` finds it. */
  #open(diagram: Diagram): void {
    const session = this.#session;
    const show = (page: number): void => {
      const { field } = session.state.sides[0];
      diagram.page = diagram.pages[page];
      field.copyFrom(new Field(field.cols, field.rows, diagram.page.board));
    };
    const length = diagram.pages.length - 1;
    const close = (): void => session.withTimeline((timeline) => timeline.seek(0));
    show(0);
    if (length)
      session.preview(new Timeline({ length, unit: 'pages', unitsPerMs: () => 1 / PAGE_MS, show, close }));
  }
}
