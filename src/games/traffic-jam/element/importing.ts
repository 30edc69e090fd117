// Puzzles and lists of moves as text: from the clipboard, a text box, or a file that is opened or dropped.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { GameError } from '../../../core/errors.js';
import { MAX_BOARD_CHARACTERS } from '../../../core/options.js';
import { attempt } from '../../../element/attempt.js';
import { readText } from '../../../element/read-text.js';
import type { Content } from '../../../element/ui/widgets.js';
import { formatPuzzle } from '../formats/format.js';
import { looksLikeMoves, parseMoves } from '../formats/moves.js';
import { countMove, isSolved, type Move, type Puzzle } from '../rules/puzzle.js';
import { followMoves } from '../rules/solution.js';
import type { TrafficContext } from './context.js';
import { readPuzzles } from './read-puzzles.js';

/** Puts the moves on the slider, and says whether they solve the puzzle. */
function checkMoves({ session, solver, message, ui }: TrafficContext, moves: Move[]): void {
  const solves = (from: Puzzle): boolean => {
    const route = followMoves(from, moves);
    return !route.stop && isSolved(route.positions[route.moves.length]);
  };
  // A whole solution may be pasted in the middle of a game.
  const fromStart = !solves(session.state.puzzle) && solves(session.state.opening);
  solver.showSolution(moves, { fromStart });
  const { preview } = solver;
  if (!preview || preview.stop) return;
  const counted: Move[] = [];
  for (const move of moves) countMove(counted, move);
  preview.pasted = true;
  const solved = isSolved(preview.positions[preview.moves.length]);
  message.show(ui.localize(solved ? 'moves-solve' : 'moves-short', { count: counted.length }));
}

function loadPuzzles({ puzzles, message, ui }: TrafficContext, loaded: Puzzle[]): void {
  puzzles.load(loaded);
  const text = ui.localize('loaded', { count: loaded.length });
  // In the editor, the status line is for the verdict.
  if (puzzles.editor) ui.announce(text);
  else message.show(text);
}

/** Takes a puzzle, a pack or a list of moves. If the text is bad, the puzzle on screen stays. */
export function importText(context: TrafficContext, text: string): void {
  const { settings, solver, message, ui, showError } = context;
  if (!settings.allows('import')) return;
  const isMoves = looksLikeMoves(text);
  const accept = <Value>(value: Value): Value => {
    ui.showError(null);
    ui.dialogs.close();
    return value;
  };
  attempt(
    () =>
      isMoves
        ? checkMoves(context, accept(parseMoves(text)))
        : loadPuzzles(context, accept(readPuzzles(text))),
    (error) => {
      // The verdict on an earlier list must not pass for this one's.
      if (solver.preview?.pasted) solver.closePreview();
      message.clear();
      showError(error, isMoves ? 'error-moves' : 'error-bad-board');
    },
  );
}

/** A text box takes the clipboard's place where the page may not use that. */
function showTextBox(context: TrafficContext, initial: string): void {
  const { settings, ui } = context;
  const { localize, widgets, dialogs } = ui;
  let text = initial;
  const render = (): Content =>
    widgets.dialog(
      localize('puzzle-text'),
      html`<textarea
        part="puzzle-text"
        aria-label=${localize('puzzle-text')}
        spellcheck="false"
        .value=${live(text)}
        @input=${({ target }: Event): string => (text = (target as HTMLTextAreaElement).value)}
      ></textarea>`,
      [
        widgets.button('close', dialogs.close),
        settings.allows('import')
          ? widgets.button('ok', () => importText(context, text), { primary: true })
          : null,
      ],
    );
  dialogs.show({ render, focus: 'textarea' });
}

export async function copyPuzzleText(context: TrafficContext): Promise<void> {
  const { solver, message, ui } = context;
  if (!solver.requirePuzzle()) return;
  const text = formatPuzzle(solver.shownBoard);
  try {
    await navigator.clipboard.writeText(text);
    message.show(ui.localize('copied'));
  } catch {
    showTextBox(context, text);
  }
}

export async function pasteText(context: TrafficContext): Promise<void> {
  try {
    importText(context, await navigator.clipboard.readText());
  } catch {
    showTextBox(context, '');
  }
}

export async function openFile(context: TrafficContext, file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > MAX_BOARD_CHARACTERS) {
    const error = new GameError('over-limit', `${file.name} is larger than the limit of 8 MB`);
    return context.showError(error, 'error-bad-board');
  }
  await readText(file).then(
    (text) => importText(context, text),
    () => context.showError(new GameError('bad-board', `${file.name} could not be read`)),
  );
}
