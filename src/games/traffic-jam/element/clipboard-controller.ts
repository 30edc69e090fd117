import { formatPuzzle } from '../formats/format.js';
import type { Feature } from '../../../element/definition.js';
import { TOOLS } from './late-tools.js';
import type { TrafficParts } from './parts.js';

/** The browser's own Copy and Paste while the game has the focus, and files that are dropped on it. */
export function exchange(parts: TrafficParts): Feature {
  const { settings, presence, analysis, news, chrome, need } = parts;
  const element = presence.host;
  const imports = (): boolean => settings.values.mode !== 'view' && settings.allows('import');

  function useClipboard(event: ClipboardEvent): void {
    const { clipboardData, type } = event;
    const focused = element.shadowRoot?.activeElement;
    if (!clipboardData || !focused || focused.localName === 'textarea' || settings.values.mode === 'view')
      return;
    const text = clipboardData.getData('text/plain');
    if (type === 'paste' && imports()) need(TOOLS, ({ load }) => load(parts, text));
    // Text that is selected comes first.
    else if (type === 'copy' && !String(presence.view.getSelection()) && analysis.needRedCar()) {
      clipboardData.setData('text/plain', formatPuzzle(analysis.lot));
      news.tell(chrome.say('copied'));
    } else return;
    event.preventDefault();
  }

  /** Only files are taken, so that dragging text or a link across the page works as before. */
  function takeDrop(event: DragEvent): void {
    const { dataTransfer, target, type } = event;
    if (target !== element || !imports() || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = dataTransfer.files;
    if (type === 'drop') need(TOOLS, ({ openFile }) => openFile(parts, file));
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
