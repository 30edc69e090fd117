// Everything around the lot, as functions of the parts: the score line, the tools and the card of a solved puzzle.
import { html } from 'lit';
import { clear, resize } from '../../engines/traffic/draft.js';
import { MAX_LOT_SIDE, MIN_LOT_SIDE } from '../../engines/traffic/puzzle.js';
import { ICONS } from '../../shell/chrome/icons.js';
import type { ButtonLook, Content } from '../../shell/chrome/widgets.js';
import type { Feature } from '../../shell/definition.js';
import { pauseButton } from '../../shell/features/score-line.js';
import { touchButtons } from '../../shell/features/touch.js';
import { focusBoard } from './commands.js';
import { TRAFFIC_BUTTONS } from './controls.js';
import type { Editor, Tool } from './editor.js';
import { copy, openFile, paste } from './exchange.js';
import { TRAFFIC_ICONS } from './icons.js';
import type { TrafficParts } from './parts.js';
import { starsFor } from './stars.js';
import { statusLine } from './status-line.js';

const GAP = html`<span class="gap"></span>`;

/** By default it runs the command that it is named after. It works even while a dialog is open, and closes that. */
function button(
  parts: TrafficParts,
  name: string,
  look: ButtonLook = {},
  run = (): unknown => parts.commands.send(name),
): Content {
  const click = (): void => {
    parts.chrome.dialogs.close();
    run();
  };
  return parts.chrome.widgets.button(name, click, { icon: TRAFFIC_ICONS[name], ...look });
}

function switchTo(parts: TrafficParts, editing: boolean): void {
  if (parts.analysis.needRedCar()) parts.workshop.setEditing(editing);
  focusBoard(parts);
}

function toolbar(...tools: Content[]): Content {
  return html`<div class="bar tools" part="controls">${tools}</div>`;
}

function sizeStepper(parts: TrafficParts, editor: Editor, side: 'cols' | 'rows'): Content {
  const { draft } = editor;
  const step = (name: string, by: number, limit: number): Content => {
    const size = { ...draft, [side]: draft[side] + by };
    const look = { icon: TRAFFIC_ICONS[name], disabled: draft[side] === limit };
    return button(parts, `${name}-${side}`, look, () => {
      editor.commit(resize(editor.draft, size.cols, size.rows));
      parts.chrome.announce(`${parts.chrome.say(side)}: ${size[side]}`);
    });
  };
  return html`<div class="row stepper">
    ${step('fewer', -1, MIN_LOT_SIDE)}${parts.chrome.widgets.stats({ [side]: draft[side] })}${step('more', 1, MAX_LOT_SIDE)}
  </div>`;
}

function hud(parts: TrafficParts): Content {
  const { editor, levels } = parts.workshop;
  const { par, survey } = parts.analysis;
  const { source, engine } = parts.session;
  const play = (run: () => void): Content => button(parts, 'play', { primary: true }, run);
  if (editor) {
    const steppers = [sizeStepper(parts, editor, 'cols'), sizeStepper(parts, editor, 'rows')];
    return [steppers, GAP, play(() => switchTo(parts, false))];
  }
  const stats = parts.chrome.widgets.stats({
    moves: engine.score,
    par: par === null ? '–' : survey?.status === 'solved' && survey.optimal ? par : `≤${par}`,
    ...(levels.count > 1 && !levels.own && { level: engine.level }),
  });
  if (source === 'replay') return stats;
  if (source === 'autoplay') return [stats, play(() => parts.dealer.takeOver()), pauseButton(parts)];
  const picker = levels.endless
    ? button(parts, 'next', { icon: ICONS.right }, () => parts.commands.send('levels'))
    : parts.chrome.widgets.button('levels', () => parts.commands.send('levels'), {
        icon: TRAFFIC_ICONS.levels,
      });
  return [
    stats,
    // The picker is the way back to the page's puzzles, unless there is none or it holds pasted ones.
    levels.foreign && (levels.count === 1 || !levels.own)
      ? button(parts, 'original', { icon: ICONS.close }, () => parts.workshop.returnToOriginal())
      : null,
    levels.count > 1 ? picker : null,
    button(parts, 'edit', { icon: TRAFFIC_ICONS.draw }, () => switchTo(parts, true)),
  ];
}

function playTools(parts: TrafficParts): Content {
  const { generating } = parts.workshop;
  const { status, source, engine } = parts.session;
  const halted = generating || status === 'paused' || status === 'over';
  const own = !halted && source === 'player';
  return toolbar(
    button(parts, 'undo', { disabled: !(own && engine.score) }),
    button(parts, 'redo', { disabled: !(own && engine.canRedo) }),
    button(parts, 'restart', { icon: ICONS.restart, disabled: generating }),
    GAP,
    ['hint', 'solve'].map((name) => button(parts, name, { disabled: halted })),
  );
}

function drawingTools(parts: TrafficParts, editor: Editor): Content {
  const tools = (['draw', 'wall', 'erase'] as Tool[]).map((tool) =>
    button(parts, tool, { text: parts.chrome.say(tool), pressed: editor.tool === tool }, () => {
      editor.tool = tool;
      parts.hand.drop();
    }),
  );
  return toolbar(
    html`<div class="row wordy">${tools}</div>`,
    GAP,
    button(parts, 'undo', { disabled: !editor.canUndo }),
    button(parts, 'redo', { disabled: !editor.canRedo }),
    button(parts, 'clear', {}, () => editor.commit(clear(editor.draft))),
  );
}

function workshopTools(parts: TrafficParts): Content {
  const chooseFile = (): unknown =>
    parts.presence.host.shadowRoot?.querySelector<HTMLElement>('[type=file]')?.click();
  const openChosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    openFile(parts, input.files?.[0]);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  return toolbar(
    button(parts, 'copy', {}, () => copy(parts)),
    button(parts, 'paste', {}, () => paste(parts)),
    button(parts, 'open', {}, chooseFile),
    html`<input type="file" hidden @change=${openChosen} />`,
    GAP,
    button(parts, 'harder', {}, () => parts.analysis.makeHarder()),
    button(parts, 'solve'),
  );
}

function solvedDialog(parts: TrafficParts): Content {
  const { say, widgets } = parts.chrome;
  const { score, result } = parts.session.match;
  const { par } = parts.analysis;
  const { hasNext } = parts.workshop.levels;
  const stars = starsFor(parts.session.match, par);
  const notes = [par !== null && say('par-was', { count: par }), result?.assisted && say('assisted')];
  const summary = html`<p class="stars" part="stars" role="img" aria-label=${say('stars', { count: stars })}
    >${'★'.repeat(stars).padEnd(3, '☆')}</p>
    <p class="note">${notes.filter(Boolean).join(' · ')}</p>
    <slot name="game-over"></slot>`;
  const buttons = [
    hasNext ? widgets.button('next', () => parts.commands.send('confirm'), { primary: true }) : null,
    widgets.button('restart', () => parts.commands.send('restart'), { primary: !hasNext }),
  ];
  return widgets.dialog(say('won', { count: score }), summary, buttons, 'late');
}

export function furnishing(parts: TrafficParts): Feature {
  const { settings, session, chrome, workshop } = parts;
  return {
    hud: () => hud(parts),
    card: () =>
      session.status === 'over' && session.source === 'player' && !session.timeline
        ? solvedDialog(parts)
        : null,
    controls(): Content {
      const { editor } = workshop;
      const transport = chrome.slider.render();
      if (settings.values.mode === 'view') return transport;
      return [
        statusLine(parts),
        transport ?? (editor ? drawingTools(parts, editor) : playTools(parts)),
        editor && workshopTools(parts),
        // Every move can be made by taps on the lot, so a touch screen alone needs no buttons.
        settings.values.touchControls === 'on' ? touchButtons(parts, TRAFFIC_BUTTONS) : null,
      ];
    },
  };
}
