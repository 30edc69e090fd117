import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Keys } from '../../../element/input/controls.js';
import { keyName } from '../../../element/ui/key-names.js';
import type { Content } from '../../../element/ui/widgets.js';
import { cancelSearches, type TrafficContext } from './context.js';
import { ARROWS } from './controls.js';
import { BoardDescriber } from './describe-board.js';
import { MAX_STARS } from './stars.js';

interface Status {
  text: string;
  /** A second, smaller line. */
  note?: string;
  /** The note is about keys, and is of no use on a touch screen. */
  aboutKeys?: boolean;
  /** A search is running, and can be cancelled. */
  busy?: boolean;
  /** No puzzle was made, and the player can try again. */
  failed?: boolean;
}

/** What the editor says of the drawing, or nothing while the search is running. */
function editorVerdict({ puzzles: { editor }, solver, ui }: TrafficContext): string {
  if (editor?.draft.hasRed === false) return ui.localize('no-red-car');
  return editor && solver.verdict ? solver.describe(solver.verdict) : '';
}

function statusOfEmptyBoard({ puzzles, ui }: TrafficContext): Status {
  if (puzzles.busy) return { text: ui.localize('generating'), busy: true };
  return puzzles.waitsForPage ? { text: '…' } : { text: ui.localize('no-puzzle'), failed: true };
}

function statusOfSearch(context: TrafficContext): Status | undefined {
  const { puzzles, solver, message, ui } = context;
  const { job, progress } = solver.task;
  // Nobody waits for par, so its search is not shown.
  if (!progress || (job === 'par' && !puzzles.editor)) return;
  const best = job !== 'harder' && progress.best;
  const note = best
    ? ui.localize('best-so-far', { count: best })
    : ui.localize('explored', { count: progress.explored });
  const soFar = job === 'solve' ? message.text : job === 'par' && editorVerdict(context);
  return { text: soFar || ui.localize('searching'), note, busy: true };
}

function statusOfPreview({ session, solver, message, ui: { localize } }: TrafficContext): Status | undefined {
  const { preview, par, shownBoard } = solver;
  if (!preview) return;
  const { shown, moves, pasted, fromStart } = preview;
  const comparesWithPar = pasted && par && (fromStart || !session.match.score);
  const firstNote = comparesWithPar ? localize('par-was', { count: par }) : localize('preview-help');
  return {
    text: message.text || localize('solution-step', { position: shown, length: moves.length }),
    note: shown ? new BoardDescriber(localize, shownBoard).move(moves[shown - 1]) : firstNote,
  };
}

function statusOfPlay(
  { session, puzzles, solver, stars, message, ui: { localize } }: TrafficContext,
  keys: Keys,
): Status {
  const { driver, status } = session;
  if (message.text || driver.timeline || status === 'over') return { text: message.text };
  if (!driver.interactive) return { text: localize('take-over') };
  if (solver.verdict?.label === 'unsolvable') return { text: localize('impossible') };
  if (driver.race)
    return {
      text: localize('moves-to-beat', { count: driver.race.final.score }),
      note: localize('play-help'),
    };
  const earned = puzzles.levels.own || session.hasOtherOptions ? 0 : stars.atLevel(puzzles.levels.number);
  if (earned && status === 'ready') {
    return {
      text: `${localize('solved')} ${'★'.repeat(earned).padEnd(MAX_STARS, '☆')}`,
      note: localize('play-help'),
    };
  }
  const names = (commands: string[]): string =>
    commands.flatMap((command) => keys[command].slice(0, 1).map((code) => keyName(localize, code))).join(' ');
  const note = localize('keys-help', { arrows: names(Object.keys(ARROWS)), select: names(['select']) });
  return { text: localize('play-help'), note, aboutKeys: true };
}

function statusOf(context: TrafficContext, keys: Keys): Status {
  const { puzzles, message, ui } = context;
  if (puzzles.empty) return statusOfEmptyBoard(context);
  const status = statusOfSearch(context) ?? statusOfPreview(context);
  if (status || !puzzles.editor) return status ?? statusOfPlay(context, keys);
  return {
    text: message.text || editorVerdict(context) || '…',
    note: ui.localize(`${puzzles.editor.tool}-help`),
  };
}

/** Help, messages and progress under the board. The verdict has its own live region, so that it does not interrupt the news of an edit. */
export function renderStatusLine(context: TrafficContext, keys: Keys): Content {
  const { session, loader, ui } = context;
  const { text, note = '', aboutKeys = false, busy, failed } = statusOf(context, keys);
  const spoken = (busy || failed) && session.driver.interactive ? text : editorVerdict(context);
  return html`<div class="row status" part="status">
      <p><span .textContent=${text}></span> <span class=${classMap({ note: true, 'about-keys': aboutKeys })} .textContent=${note}></span></p>
      ${busy ? [html`<progress aria-label=${text}></progress>`, ui.widgets.button('cancel', () => cancelSearches(context))] : null}
      ${failed ? ui.widgets.button('retry', () => loader.restart(), { primary: true }) : null}
    </div>
    <p class="spoken" aria-live="polite" .textContent=${spoken}></p>`;
}
