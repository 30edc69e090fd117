import type { GameError } from '../../../core/errors.js';
import type { Values } from '../../../core/options.js';
import { attempt } from '../../../element/attempt.js';
import type { LevelSource } from '../../../element/controllers/level-source.js';
import type { Session } from '../../../element/controllers/session.js';
import type { Settings } from '../../../element/settings/settings.js';
import { MIN_SIZE } from '../formats/board.js';
import type { TetrisSides } from '../rules/engine.js';
import { Diagram } from './diagram.js';

/** With `mode="view"`, reads `board` as a diagram and puts a placeholder match of its size under it. */
export class DiagramSource implements LevelSource {
  #settings: Settings;
  #session: Session<TetrisSides, unknown>;
  #diagram: Diagram | null = null;

  constructor(settings: Settings, session: Session<TetrisSides, unknown>) {
    this.#settings = settings;
    this.#session = session;
    session.on('open', () => this.diagram?.open(session));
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
}
