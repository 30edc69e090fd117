import type { TetrisSides } from '../../engines/tetris/engine.js';
import type { TetrisOptions } from '../../engines/tetris/game.js';
import type { Feature, Parts } from '../../shell/definition.js';
import { rivalOf } from '../../shell/features/rivals.js';
import type { Brush } from '../../shell/stage/brush.js';
import { Layer } from '../../shell/stage/layer.js';
import { layOut, type Layout } from './layout.js';
import { paintFalling, paintStill, versionOf } from './painter.js';

/** In a narrower window, a bot's field is a small one, so that the player's own stays large. */
const TWO_FIELDS_PX = 800;

/** The fields of the match on the board: where each lies, and their picture. */
export class Fields implements Feature {
  layout!: Layout;

  #parts: Parts<TetrisSides, TetrisOptions>;
  #still = new Layer('still');

  constructor(parts: Parts<TetrisSides, TetrisOptions>) {
    this.#parts = parts;
  }

  hear(news: string): void {
    const { presence } = this.#parts;
    if (news === 'connect') presence.listen(presence.view, 'resize', this.#arrange);
    if (news === 'connect' || news === 'open') this.#arrange();
  }

  paint(brush: Brush): void {
    const { session, settings } = this.#parts;
    const { picture, seats } = this.layout;
    const sides = seats.map((_, i) => (i ? rivalOf(session)! : session.engine.sides[0]));
    this.#still.paint(brush, picture, `${sides.map(versionOf)}`, (sprite) =>
      sides.forEach((side, i) => paintStill(sprite, side, seats[i])),
    );
    sides.forEach((side, i) => paintFalling(brush, side, seats[i], !settings.values.hideGhost));
  }

  #arrange = (): void => {
    const { session, presence, chrome } = this.#parts;
    const { rival } = session.options;
    const full = rival === 'human' || (rival && presence.view?.innerWidth >= TWO_FIELDS_PX);
    this.layout = layOut(session.engine.sides[0], full ? 'full' : rivalOf(session) && 'small');
    chrome.invalidate();
  };
}
