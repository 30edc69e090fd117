import { GameError } from '../../engines/errors.js';
import { MAX_BOARD_CHARACTERS } from '../../engines/options.js';

/** The text of a file. Windows and spreadsheets may save UTF-16, which a byte order mark gives away. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_BOARD_CHARACTERS)
    throw new GameError('over-limit', `${file.name} is larger than the limit of 8 MB`);
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw new GameError('bad-board', `${file.name} could not be read`);
    }),
  );
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(
    bytes,
  );
}

/** Only files are taken, so that dragging text or a link across the page works as before. */
export function listenForDrops(
  host: HTMLElement,
  accepting: () => boolean,
  dropped: (file: File) => void,
): void {
  for (const type of ['dragover', 'drop'] as const) {
    host.addEventListener(type, (event) => {
      const { dataTransfer, target } = event;
      if (target !== host || !accepting() || !dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop' && dataTransfer.files[0]) dropped(dataTransfer.files[0]);
    });
  }
}
