// Puzzles and lists of moves as text: from the clipboard, a text box, or a file that is opened or dropped.
import { html } from 'lit';
import { GameError } from '../../../core/errors.js';
import { MAX_BOARD_CHARACTERS } from '../../../core/options.js';
import { countMove, isSolved, type Move } from '../rules/puzzle.js';
import { formatPuzzle } from '../formats/format.js';
import { attempt } from '../../../element/attempt.js';
import type { Content } from '../../../element/ui/widgets.js';
import { READERS } from './late.js';
import type { TrafficParts } from './parts.js';

/** Puts them on the slider, and says what they come to. */
function markMoves({ analysis, news, chrome }: TrafficParts, moves: Move[]): void {
  analysis.showSolution(moves);
  const { preview } = analysis;
  if (!preview || preview.stop) return;
  const solved = isSolved(preview.positions[preview.moves.length]);
  const counted: Move[] = [];
  for (const move of moves) countMove(counted, move);
  preview.pasted = true;
  news.tell(chrome.say(solved ? 'moves-solve' : 'moves-short', { count: counted.length }));
}

/** If the text is bad, the puzzle on screen stays. */
export function load(parts: TrafficParts, text: string): void {
  const { settings, workshop, news, chrome, refuse } = parts;
  if (!settings.allows('import')) return;
  parts.need(READERS, ({ looksLikeMoves, parseMoves, readPuzzles }) => {
    const isMoves = looksLikeMoves(text);
    const refused = (error: GameError): void => refuse(error, isMoves ? 'error-moves' : 'error-bad-board');
    const moves = isMoves && attempt(() => parseMoves(text), refused);
    const puzzles = !isMoves && attempt(() => readPuzzles(text), refused);
    if (!moves && !puzzles) return;
    chrome.showError(null);
    chrome.dialogs.close();
    if (moves) attempt(() => markMoves(parts, moves), refused);
    if (!puzzles) return;
    workshop.load(puzzles);
    const loaded = chrome.say('loaded', { count: puzzles.length });
    // In the editor the status line is for the verdict.
    if (workshop.editor) chrome.announce(loaded);
    else news.tell(loaded);
  });
}

/** A text box stands in where the page may not use the clipboard. */
function showText(parts: TrafficParts, first: string): void {
  const { say, widgets, dialogs, invalidate } = parts.chrome;
  let text = first;
  const type = ({ target }: Event): void => {
    text = (target as HTMLTextAreaElement).value;
    // Lit writes a value only if it differs from the last that it knew of.
    invalidate();
  };
  const render = (): Content =>
    widgets.dialog(
      say('puzzle-text'),
      html`<textarea part="puzzle-text" aria-label=${say('puzzle-text')} spellcheck="false" .value=${text} @input=${type}></textarea>`,
      [
        widgets.button('close', dialogs.close),
        parts.settings.allows('import')
          ? widgets.button('ok', () => load(parts, text), { primary: true })
          : null,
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
    return parts.refuse(
      new GameError('over-limit', `${file.name} is larger than the limit of 8 MB`),
      'error-bad-board',
    );
  // Unlike `file.text()`, it honours the byte order mark of the UTF-16 that Windows and spreadsheets may save.
  const reader = new FileReader();
  reader.onload = (): void => load(parts, reader.result as string);
  reader.onerror = (): void => parts.refuse(new GameError('bad-board', `${file.name} could not be read`));
  reader.readAsText(file);
}
