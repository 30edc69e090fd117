import { html } from 'lit';
import { keyName } from '../../shell/labels.js';
import type { Content } from '../../shell/view/widgets.js';
import { ARROWS } from './controls.js';
import { Narrator } from './narrator.js';
import type { TrafficJam } from './traffic-jam.js';

interface Status {
  text: string;
  /** A second, smaller line. */
  note?: Content;
  /** A search is running, and can be cancelled. */
  busy?: boolean;
}

/** What the editor says of the puzzle, or nothing while it is finding out. */
function verdict(game: TrafficJam): string {
  const { editor, surveyed } = game;
  if (editor?.draft.hasRed === false) return game.say('no-red-car');
  return editor && surveyed ? game.verdictOf(surveyed) : '';
}

function keysHelp({ say, keyMap }: TrafficJam): Content {
  const spell = (names: string[]): string =>
    names.flatMap((name) => keyMap[name].slice(0, 1).map((code) => keyName(say, code))).join(' ');
  const keys = { arrows: spell(Object.keys(ARROWS)), select: spell(['select']) };
  return html`<span class="keys">${say('keys-help', keys)}</span>`;
}

function statusOf(game: TrafficJam): Status {
  const { say, editor, message, preview } = game;
  const { job, progress } = game.thinker;
  const { source, status } = game.session;
  if (game.generating) return { text: say('generating'), busy: true };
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
      note: shown ? new Narrator(say, game.lot).move(moves[shown - 1]) : say('preview-help'),
    };
  }
  if (editor) return { text: message || verdict(game) || '…', note: say(`${editor.tool}-help`) };
  if (message || source === 'replay' || status === 'over') return { text: message };
  return source === 'player' ? { text: say('play-help'), note: keysHelp(game) } : { text: say('take-over') };
}

/** Help, news and progress under the lot. The verdict has a live region of its own, lest it cut short the news of an edit. */
export function statusLine(game: TrafficJam): Content {
  const { text, note, busy } = statusOf(game);
  const cancel = game.widgets.button('cancel', () => game.cancelSearch());
  return html`<div class="row status" part="status">
      <p>${text} <span class="note">${note}</span></p>
      ${busy ? [html`<progress aria-label=${text}></progress>`, cancel] : null}
    </div>
    <p class="spoken" aria-live="polite">${busy && game.session.source === 'player' ? text : verdict(game)}</p>`;
}
