import { GameElement, onlinePlay } from 'arcade-elements/element';
import { tug } from './games.js';

class TugGame extends GameElement {
  static definition = { rules: tug, online: onlinePlay };

  canvasSize() {
    return { width: 25, height: 12 };
  }

  paint(brush, { rope }) {
    brush.box('red', 12 + rope, 5, 1, 1);
  }
}

globalThis.customElements.define('tug-game', TugGame);
