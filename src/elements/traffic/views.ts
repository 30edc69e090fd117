import { html, nothing } from 'lit';
import { clear, resize } from '../../engines/traffic/draft.js';
import { MAX_LOT_SIDE, MIN_LOT_SIDE } from '../../engines/traffic/puzzle.js';
import { ICONS } from '../../shell/view/icons.js';
import type { Content, Widgets } from '../../shell/view/widgets.js';
import type { Editor, Tool } from './editor.js';

export const TRAFFIC_ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2',
  levels: 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z',
  draw: 'M4 20l1-5L16 4l4 4L9 19z',
  wall: 'M4 5h16v14H4zM4 12h16M10 5v7m4 0v7',
  erase: 'M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M9 3h6v4H9zM8 5H5v16h14V5h-3',
  open: 'M3 19V5h6l2 3h10v11z',
  select: 'M5 13l5 5 9-11',
  fewer: 'M7 12h10',
  more: 'M7 12h10M12 7v10',
};

/** So many levels fit one page of the picker. */
export const PAGE_LEVELS = 60;

const GAP = html`<span class="gap"></span>`;

/** Runs the command that a button is named after. */
type Run = (command: string) => unknown;

function starsOf(count: number, outOf: number): string {
  return '★'.repeat(count).padEnd(outOf, '☆');
}

function historyButtons(widgets: Widgets, run: Run, canUndo: boolean, canRedo: boolean): Content {
  return [
    widgets.button('undo', () => run('undo'), { icon: TRAFFIC_ICONS.undo, disabled: !canUndo }),
    widgets.button('redo', () => run('redo'), { icon: TRAFFIC_ICONS.redo, disabled: !canRedo }),
  ];
}

export function playTools(
  widgets: Widgets,
  run: Run,
  can: Record<'undo' | 'redo' | 'think', boolean>,
): Content {
  return html`<div class="bar tools" part="controls">
    ${historyButtons(widgets, run, can.undo, can.redo)}
    ${widgets.button('restart', () => run('restart'), { icon: ICONS.restart })} ${GAP}
    ${['hint', 'solve'].map((name) => widgets.button(name, () => run(name), { disabled: !can.think }))}
  </div>`;
}

export function drawingTools(widgets: Widgets, run: Run, editor: Editor): Content {
  const tool = (name: Tool): Content =>
    widgets.button(name, () => run(`tool-${name}`), {
      icon: TRAFFIC_ICONS[name],
      text: widgets.say(name),
      pressed: editor.tool === name,
    });
  return html`<div class="bar tools" part="controls">
    <div class="row wordy">${tool('draw')}${tool('wall')}${tool('erase')}</div>
    ${GAP} ${historyButtons(widgets, run, editor.canUndo, editor.canRedo)}
    ${widgets.button('clear', () => editor.commit(clear(editor.draft)), { icon: TRAFFIC_ICONS.clear })}
  </div>`;
}

export function workshopTools(widgets: Widgets, run: Run, opened: (file: File) => unknown): Content {
  const chooseFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) opened(input.files[0]);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  return html`<div class="bar tools" part="controls">
    ${(['copy', 'paste', 'open'] as const).map((name) => widgets.button(name, () => run(name), { icon: TRAFFIC_ICONS[name] }))}
    <input type="file" hidden @change=${chooseFile} />
    ${GAP} ${['harder', 'solve'].map((name) => widgets.button(name, () => run(name)))}
  </div>`;
}

export function sizeSteppers(widgets: Widgets, editor: Editor): Content {
  const steppers = (['cols', 'rows'] as const).map((side) => {
    const { draft } = editor;
    const step = (name: 'fewer' | 'more', by: number, limit: number): Content => {
      const [cols, rows] = side === 'cols' ? [draft.cols + by, draft.rows] : [draft.cols, draft.rows + by];
      const look = { icon: TRAFFIC_ICONS[name], disabled: draft[side] === limit };
      return widgets.button(`${name}-${side}`, () => editor.commit(resize(editor.draft, cols, rows)), look);
    };
    return html`<div class="row stepper">
      ${step('fewer', -1, MIN_LOT_SIDE)}${widgets.stats({ [side]: draft[side] })}${step('more', 1, MAX_LOT_SIDE)}
    </div>`;
  });
  return [steppers, GAP];
}

/** A live region of its own, so that the verdict does not cut short what is said of the edit. */
export function spokenVerdict(verdict: string): Content {
  return html`<p class="spoken" role="status">${verdict}</p>`;
}

export function statusLine(widgets: Widgets, text: string, note: Content, cancel?: () => void): Content {
  return html`<div class="row status" part="status">
    <p>${text}${note ?? nothing}</p>
    ${cancel ? [html`<progress aria-label=${text}></progress>`, widgets.button('cancel', cancel)] : nothing}
  </div>`;
}

export function solvedSummary({ say }: Widgets, stars: number, notes: string[]): Content {
  return html`<p class="stars" part="stars" role="img" aria-label=${say('stars', { count: stars })}>${starsOf(stars, 3)}</p>
    <p class="note">${notes.join(' · ')}</p>
    <slot name="game-over"></slot>`;
}

export interface Picker {
  first: number;
  count: number;
  current: number;
  starsAt(level: number): number;
  turnTo(first: number): void;
  pick(level: number): void;
  close(): void;
}

export function levelPicker(
  widgets: Widgets,
  { first, count, current, starsAt, turnTo, pick, close }: Picker,
): Content {
  const { say } = widgets;
  const buttons = Array.from({ length: Math.min(PAGE_LEVELS, count - first + 1) }, (_, i) => {
    const level = first + i;
    const stars = starsAt(level);
    return html`<button
      part="button level"
      class=${level === current ? 'primary' : ''}
      aria-current=${level === current}
      aria-label=${stars ? say('level-stars', { level, count: stars }) : say('level-reached', { count: level })}
      @click=${(): void => pick(level)}
    >${level}<span class="stars" aria-hidden="true">${starsOf(stars, 0)}</span></button>`;
  });
  const pager = count > PAGE_LEVELS && [
    widgets.button('back', () => turnTo(first - PAGE_LEVELS), { icon: ICONS.left, disabled: first === 1 }),
    widgets.button('forward', () => turnTo(first + PAGE_LEVELS), {
      icon: ICONS.right,
      disabled: first + PAGE_LEVELS > count,
    }),
  ];
  return widgets.dialog(
    say('levels'),
    html`<div class="picker">${buttons}</div>`,
    [pager || null, widgets.button('close', close)],
    'wide',
  );
}

/** Where the page may not use the clipboard, the player copies from this box and pastes into it. */
export function textDialog(widgets: Widgets, text: string, load: () => void, close: () => void): Content {
  const title = widgets.say('puzzle-text');
  const box = html`<textarea part="puzzle-text" aria-label=${title} spellcheck="false" .value=${text}></textarea>`;
  return widgets.dialog(
    title,
    box,
    [widgets.button('close', close), widgets.button('ok', load, { primary: true })],
    'wide',
  );
}
