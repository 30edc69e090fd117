import type { GameError } from '../../../core/errors.js';
import type { Values } from '../../../core/options.js';
import { isFumen, MIN_SIZE } from '../formats/board.js';
import type { TetrisSides } from '../rules/engine.js';
import { tetrisRules, type TetrisOptions } from '../rules/game.js';
import { attempt } from '../../../element/attempt.js';
import type { Content } from '../../../element/ui/widgets.js';
import type { Feature, Parts } from '../../../element/definition.js';
import type { Deck } from '../../../element/controllers/match-loader.js';
import type { Diagram } from './diagram.js';
import { BOARDS } from './late.js';

/** The rules, which read a fumen once the reader is here. Until then `Boards` keeps it from them. */
export const rulesWithFumen: typeof tetrisRules = {
  ...tetrisRules,
  resolve: (options, recorded) => tetrisRules.resolve(BOARDS.now?.expandFumen(options) ?? options, recorded),
};

/** Deals a stand-in under a diagram, and while the module that a board needs is on its way. */
export class Boards implements Deck, Feature {
  #parts: Parts<TetrisSides, TetrisOptions>;
  #drawn?: Diagram;

  constructor(parts: Parts<TetrisSides, TetrisOptions>) {
    this.#parts = parts;
  }

  /** Only a picture is wanted, and no recording has taken its place. */
  get viewing(): boolean {
    const { settings, session } = this.#parts;
    return settings.values.mode === 'view' && session.origin === 'stand-in';
  }

  get diagram(): Diagram | undefined {
    return this.viewing ? this.#drawn : undefined;
  }

  get standIn(): boolean {
    const { mode, board } = this.#parts.settings.values;
    return mode === 'view' || (!BOARDS.now && isFumen(board as string));
  }

  get reserved(): boolean {
    return this.standIn;
  }

  /** The module is on its way. */
  get quiet(): boolean {
    return this.standIn && !BOARDS.now;
  }

  draw(options: Values, problems: GameError[]): Values {
    if (!this.standIn) return options;
    const { rules, mode, cols, board } = options;
    if (mode !== 'view') return { ...options, board: null, goal: null };
    const read = (text: unknown): Diagram | undefined =>
      BOARDS.now && new BOARDS.now.Diagram(text as string, cols as number);
    const drawn = (this.#drawn =
      attempt(
        () => read(board ?? ''),
        (error) => problems.push(error),
      ) ?? read(''));
    return { rules, cols: drawn?.cols, rows: Math.max(drawn?.rows ?? 0, MIN_SIZE) };
  }

  hear(news: string): void {
    if (news !== 'open') return;
    this.diagram?.open(this.#parts.session);
    this.command();
  }

  /** After a failed fetch, any press tries again. */
  command(): undefined {
    const { session, settings, page, settle } = this.#parts;
    if (!this.quiet) return;
    page.need(BOARDS, () => {
      if (session.origin === 'stand-in') settings.renew('board');
      settle();
    });
  }

  controls(): Content {
    return this.diagram?.caption();
  }
}
