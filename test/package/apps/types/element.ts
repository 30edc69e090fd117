import { css, GameElement, html, nothing } from 'arcade-elements/element';
import { typeOf } from './same.js';

declare const game: unknown;
if (game instanceof GameElement) typeOf(game.score).is<number>(true);
typeOf(css``.cssText).is<string>(true);
export const template = html`<p>${nothing}</p>`;
