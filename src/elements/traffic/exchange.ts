import { GameError } from '../../engines/errors.js';
import { MAX_BOARD_CHARACTERS } from '../../engines/options.js';
import { formatPuzzle } from '../../engines/traffic/text/index.js';
import type { TrafficJam } from './traffic-jam.js';

/** Windows and spreadsheets may save UTF-16, which a byte order mark gives away. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Puzzles come and go as text: by the clipboard, and in files that are opened or dropped. */
export class Exchange {
  #game: TrafficJam;

  constructor(game: TrafficJam) {
    this.#game = game;
    game.addEventListener('dragover', this.#takeDrop);
    game.addEventListener('drop', this.#takeDrop);
  }

  /** The Copy button. Here and in `paste`, a text box stands in where the page may not use the clipboard. */
  async copy(): Promise<void> {
    const game = this.#game;
    if (!game.needRedCar()) return;
    const text = formatPuzzle(game.lot);
    try {
      await navigator.clipboard.writeText(text);
      game.tell(game.say('copied'));
    } catch {
      game.dialogs.showText(text);
    }
  }

  async paste(): Promise<void> {
    try {
      this.#game.load(await navigator.clipboard.readText());
    } catch {
      this.#game.dialogs.showText('');
    }
  }

  open(file: File | undefined): void {
    const game = this.#game;
    if (!file) return;
    if (file.size > MAX_BOARD_CHARACTERS)
      return game.refuse(new GameError('over-limit', `${file.name} is larger than the limit of 8 MB`));
    file.arrayBuffer().then(
      (buffer) => game.load(decode(new Uint8Array(buffer))),
      () => game.refuse(new GameError('bad-board', `${file.name} could not be read`)),
    );
  }

  /** The browser's own Copy and Paste, while the game has the focus. Text that is selected comes first. */
  useClipboard = (event: ClipboardEvent): void => {
    const game = this.#game;
    const { clipboardData, type } = event;
    const focused = game.shadowRoot?.activeElement;
    if (!clipboardData || !focused || focused.localName === 'textarea' || game.diagram) return;
    if (type === 'paste') game.load(clipboardData.getData('text/plain'));
    else if (!String(game.ownerDocument.getSelection()) && game.needRedCar()) {
      clipboardData.setData('text/plain', formatPuzzle(game.lot));
      game.tell(game.say('copied'));
    } else return;
    event.preventDefault();
  };

  /** Only files are taken, so that dragging text or a link across the page works as before. */
  #takeDrop = (event: DragEvent): void => {
    const { dataTransfer, target, type } = event;
    if (target !== this.#game || this.#game.diagram || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'drop') this.open(dataTransfer.files[0]);
  };
}
