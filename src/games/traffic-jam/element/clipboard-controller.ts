import type { ReactiveController } from 'lit';
import type { Visibility } from '../../../element/controllers/visibility.js';
import { formatPuzzle } from '../formats/format.js';
import type { TrafficContext } from './context.js';
import { importText, openFile } from './importing.js';

/** The browser's own Copy and Paste while the game has the focus, and files that are dropped on it. */
export class ClipboardController implements ReactiveController {
  #context: TrafficContext;
  #visibility: Visibility;

  constructor(context: TrafficContext, visibility: Visibility) {
    const { host } = (this.#context = context);
    this.#visibility = visibility;
    host.addController(this);
    host.addEventListener('dragover', (event) => this.#takeDrop(event));
    host.addEventListener('drop', (event) => this.#takeDrop(event));
  }

  /** A canvas holds no selection, so browsers send these events to the document. */
  hostConnected(): void {
    const visibility = this.#visibility;
    for (const type of ['copy', 'paste']) {
      visibility.listen(visibility.view.document, type, (event: ClipboardEvent) => this.#useClipboard(event));
    }
  }

  get #mayImport(): boolean {
    const { settings, host } = this.#context;
    return settings.values.mode !== 'view' && settings.allows('import') && !host.matches(':disabled');
  }

  #useClipboard(event: ClipboardEvent): void {
    const { host, settings, solver, message, ui } = this.#context;
    const { clipboardData, type } = event;
    const focused = host.shadowRoot?.activeElement;
    if (
      !clipboardData ||
      !focused ||
      focused.matches('textarea, [type=text], [type=number]') ||
      settings.values.mode === 'view'
    )
      return;
    if (type === 'paste' && this.#mayImport) importText(this.#context, clipboardData.getData('text/plain'));
    // Selected text comes first.
    else if (type === 'copy' && !String(this.#visibility.view.getSelection()) && solver.requirePuzzle()) {
      clipboardData.setData('text/plain', formatPuzzle(solver.shownBoard));
      message.show(ui.localize('copied'));
    } else return;
    event.preventDefault();
  }

  /** Only files are taken, so that text or a link can still be dragged across the page. */
  #takeDrop(event: DragEvent): void {
    const { dataTransfer, target, type } = event;
    if (target !== this.#context.host || !this.#mayImport || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'drop') void openFile(this.#context, dataTransfer.files[0]);
  }
}
