// Puzzles come and go as text: by the clipboard, and in files that are opened or dropped.
import { html } from 'lit';
import { GameError } from '../../engines/errors.js';
import { MAX_BOARD_CHARACTERS } from '../../engines/options.js';
import { formatPuzzle, parsePuzzles } from '../../engines/traffic/text/index.js';
import { attempt } from '../../shell/attempt.js';
import type { Content } from '../../shell/chrome/widgets.js';
import type { Feature } from '../../shell/definition.js';
import type { TrafficParts } from './parts.js';

/** If the text is bad, the puzzle on screen stays. */
function load({ workshop, news, chrome, refuse }: TrafficParts, text: string): void {
  const puzzles = attempt(() => parsePuzzles(text), refuse);
  if (!puzzles) return;
  chrome.showError(null);
  chrome.dialogs.close();
  workshop.load(puzzles);
  const loaded = chrome.say('loaded', { count: puzzles.length });
  // In the editor the status line is for the verdict.
  if (workshop.editor) chrome.announce(loaded);
  else news.tell(loaded);
}

/** A text box stands in where the page may not use the clipboard. */
function showText(parts: TrafficParts, first: string): void {
  const { say, widgets, dialogs } = parts.chrome;
  let text = first;
  const type = ({ target }: Event): unknown => (text = (target as HTMLTextAreaElement).value);
  const render = (): Content =>
    widgets.dialog(
      say('puzzle-text'),
      html`<textarea part="puzzle-text" aria-label=${say('puzzle-text')} spellcheck="false" .value=${text} @input=${type}></textarea>`,
      [
        widgets.button('close', dialogs.close),
        widgets.button('ok', () => load(parts, text), { primary: true }),
      ],
      'wide',
    );
  dialogs.show({ render, focus: 'textarea' });
}

export async function copy(parts: TrafficParts): Promise<void> {
  const { analysis, news, chrome } = parts;
  if (!analysis.needRedCar()) return;
  const text = formatPuzzle(analysis.lot);
  try {
    await navigator.clipboard.writeText(text);
    news.tell(chrome.say('copied'));
  } catch {
    showText(parts, text);
  }
}

export async function paste(parts: TrafficParts): Promise<void> {
  try {
    load(parts, await navigator.clipboard.readText());
  } catch {
    showText(parts, '');
  }
}

export function openFile(parts: TrafficParts, file: File | undefined): void {
  if (!file) return;
  if (file.size > MAX_BOARD_CHARACTERS)
    return parts.refuse(new GameError('over-limit', `${file.name} is larger than the limit of 8 MB`));
  // Unlike `file.text()`, it honours the byte order mark of the UTF-16 that Windows and spreadsheets may save.
  const reader = new FileReader();
  reader.onload = (): void => load(parts, reader.result as string);
  reader.onerror = (): void => parts.refuse(new GameError('bad-board', `${file.name} could not be read`));
  reader.readAsText(file);
}

/** The browser's own Copy and Paste while the game has the focus, and files that are dropped on it. */
export function exchange(parts: TrafficParts): Feature {
  const { settings, presence, analysis, news, chrome } = parts;
  const element = presence.host;

  function useClipboard(event: ClipboardEvent): void {
    const { clipboardData, type } = event;
    const focused = element.shadowRoot?.activeElement;
    if (!clipboardData || !focused || focused.localName === 'textarea' || settings.values.mode === 'view')
      return;
    if (type === 'paste') load(parts, clipboardData.getData('text/plain'));
    // Text that is selected comes first.
    else if (!String(presence.view.getSelection()) && analysis.needRedCar()) {
      clipboardData.setData('text/plain', formatPuzzle(analysis.lot));
      news.tell(chrome.say('copied'));
    } else return;
    event.preventDefault();
  }

  /** Only files are taken, so that dragging text or a link across the page works as before. */
  function takeDrop(event: DragEvent): void {
    const { dataTransfer, target, type } = event;
    if (target !== element || settings.values.mode === 'view' || !dataTransfer?.types.includes('Files'))
      return;
    event.preventDefault();
    if (type === 'drop') openFile(parts, dataTransfer.files[0]);
  }

  return {
    hear(event): void {
      if (event !== 'connect') return;
      // A canvas holds no selection, so browsers send these to the document.
      for (const type of ['copy', 'paste']) presence.listen(presence.view.document, type, useClipboard);
      for (const type of ['dragover', 'drop']) presence.listen(element, type, takeDrop);
    },
  };
}
