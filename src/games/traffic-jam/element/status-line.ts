import { html } from 'lit';
import { keyName } from '../../../element/ui/labels.js';
import type { Content } from '../../../element/ui/widgets.js';
import { cancelSearch } from './commands.js';
import { ARROWS } from './controls.js';
import { Narrator } from './describe-board.js';
import type { TrafficParts } from './parts.js';

interface Status {
  text: string;
  /** A second, smaller line. */
  note?: string;
  /** The note is of no use on a touch screen. */
  keys?: boolean;
  /** A search is running, and can be cancelled. */
  busy?: boolean;
  /** No puzzle came, and the player can ask again. */
  stalled?: boolean;
}

/** What the editor says of the puzzle, or nothing while it is finding out. */
function verdict({ workshop: { editor }, analysis, chrome }: TrafficParts): string {
  if (editor?.draft.hasRed === false) return chrome.say('no-red-car');
  return editor && analysis.survey ? analysis.spell(analysis.survey) : '';
}

function keysHelp({ chrome: { say }, input }: TrafficParts): string {
  const spell = (names: string[]): string =>
    names.flatMap((name) => input.keys[name].slice(0, 1).map((code) => keyName(say, code))).join(' ');
  const keys = { arrows: spell(Object.keys(ARROWS)), select: spell(['select']) };
  return say('keys-help', keys);
}

function statusOf(parts: TrafficParts): Status {
  const { say } = parts.chrome;
  const { editor, vacant, courier } = parts.workshop;
  const { preview, lot, thinker, par } = parts.analysis;
  const { job, progress } = thinker;
  const message = parts.news.text;
  const { source, status, match } = parts.session;
  if (vacant && !courier.busy) return { text: say('no-puzzle'), stalled: true };
  if (vacant) return courier.thinker.job ? { text: say('generating'), busy: true } : { text: '…' };
  // Nobody waits for par, so the search for it stays out of sight.
  if (progress && (job !== 'survey' || editor)) {
    const best = job !== 'harder' && progress.best;
    const note = best ? say('best-so-far', { count: best }) : say('explored', { count: progress.explored });
    const sofar = job === 'solve' ? message : job === 'survey' && verdict(parts);
    return { text: sofar || say('searching'), note, busy: true };
  }
  if (preview) {
    const { shown, moves } = preview;
    const opening =
      preview.pasted && par && !match.score ? say('par-was', { count: par }) : say('preview-help');
    return {
      text: message || say('solution-step', { position: shown, length: moves.length }),
      note: shown ? new Narrator(say, lot).move(moves[shown - 1]) : opening,
    };
  }
  if (editor) return { text: message || verdict(parts) || '…', note: say(`${editor.tool}-help`) };
  if (message || source === 'replay' || status === 'over') return { text: message };
  return source === 'player'
    ? { text: say('play-help'), note: keysHelp(parts), keys: true }
    : { text: say('take-over') };
}

/** Help, news and progress under the lot. The verdict has a live region of its own, lest it cut short the news of an edit. */
export function statusLine(parts: TrafficParts): Content {
  const { text, note = '', keys, busy, stalled } = statusOf(parts);
  const { widgets } = parts.chrome;
  const spoken = (busy || stalled) && parts.session.source === 'player' ? text : verdict(parts);
  const cancel = widgets.button('cancel', () => cancelSearch(parts));
  return html`<div class="row status" part="status">
      <p><span .textContent=${text}></span> <span class=${keys ? 'note keys' : 'note'} .textContent=${note}></span></p>
      ${busy ? [html`<progress aria-label=${text}></progress>`, cancel] : null}
      ${stalled ? widgets.button('retry', () => parts.dealer.restart(), { primary: true }) : null}
    </div>
    <p class="spoken" aria-live="polite" .textContent=${spoken}></p>`;
}
