import { html } from 'lit';
import { keyName } from '../../shell/chrome/labels.js';
import type { Content } from '../../shell/chrome/widgets.js';
import { cancelSearch } from './commands.js';
import { ARROWS } from './controls.js';
import { Narrator } from './narrator.js';
import type { TrafficParts } from './parts.js';

interface Status {
  text: string;
  /** A second, smaller line. */
  note?: Content;
  /** A search is running, and can be cancelled. */
  busy?: boolean;
}

/** What the editor says of the puzzle, or nothing while it is finding out. */
function verdict({ workshop: { editor }, analysis, chrome }: TrafficParts): string {
  if (editor?.draft.hasRed === false) return chrome.say('no-red-car');
  return editor && analysis.survey ? analysis.verdictOf(analysis.survey) : '';
}

function keysHelp({ chrome: { say }, input }: TrafficParts): Content {
  const spell = (names: string[]): string =>
    names.flatMap((name) => input.keys[name].slice(0, 1).map((code) => keyName(say, code))).join(' ');
  const keys = { arrows: spell(Object.keys(ARROWS)), select: spell(['select']) };
  return html`<span class="keys">${say('keys-help', keys)}</span>`;
}

function statusOf(parts: TrafficParts): Status {
  const { say } = parts.chrome;
  const { editor, generating } = parts.workshop;
  const { preview, lot, thinker } = parts.analysis;
  const { job, progress } = thinker;
  const message = parts.news.text;
  const { source, status } = parts.session;
  if (generating) return { text: say('generating'), busy: true };
  // Nobody waits for par, so the search for it stays out of sight.
  if (progress && (job !== 'survey' || editor)) {
    const best = job !== 'harder' && progress.best;
    const note = best ? say('best-so-far', { count: best }) : say('explored', { count: progress.explored });
    return { text: say('searching'), note, busy: true };
  }
  if (preview) {
    const { shown, moves } = preview;
    return {
      text: message || say('solution-step', { position: shown, length: moves.length }),
      note: shown ? new Narrator(say, lot).move(moves[shown - 1]) : say('preview-help'),
    };
  }
  if (editor) return { text: message || verdict(parts) || '…', note: say(`${editor.tool}-help`) };
  if (message || source === 'replay' || status === 'over') return { text: message };
  return source === 'player' ? { text: say('play-help'), note: keysHelp(parts) } : { text: say('take-over') };
}

/** Help, news and progress under the lot. The verdict has a live region of its own, lest it cut short the news of an edit. */
export function statusLine(parts: TrafficParts): Content {
  const { text, note, busy } = statusOf(parts);
  const cancel = parts.chrome.widgets.button('cancel', () => cancelSearch(parts));
  return html`<div class="row status" part="status">
      <p>${text} <span class="note">${note}</span></p>
      ${busy ? [html`<progress aria-label=${text}></progress>`, cancel] : null}
    </div>
    <p class="spoken" aria-live="polite">${busy && parts.session.source === 'player' ? text : verdict(parts)}</p>`;
}
