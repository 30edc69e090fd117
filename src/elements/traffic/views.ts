// Everything around the lot, as functions of the element: the score line, the tools and the card of a solved puzzle.
import { html } from 'lit';
import { clear, resize } from '../../engines/traffic/draft.js';
import { MAX_LOT_SIDE, MIN_LOT_SIDE } from '../../engines/traffic/puzzle.js';
import { ICONS } from '../../shell/view/icons.js';
import type { ButtonLook, Content } from '../../shell/view/widgets.js';
import type { Editor, Tool } from './editor.js';
import { TRAFFIC_ICONS } from './icons.js';
import type { TrafficJam } from './traffic-jam.js';

const GAP = html`<span class="gap"></span>`;

/** By default it runs the command that it is named after. It works even while a dialog is open, and closes that. */
function button(
  game: TrafficJam,
  name: string,
  look: ButtonLook = {},
  run = (): unknown => game.command(name),
): Content {
  const click = (): void => {
    game.dialogs.close();
    run();
  };
  return game.widgets.button(name, click, { icon: TRAFFIC_ICONS[name], ...look });
}

function switchTo(game: TrafficJam, editing: boolean): void {
  game.setEditing(editing);
  game.focusBoard();
}

function toolbar(...tools: Content[]): Content {
  return html`<div class="bar tools" part="controls">${tools}</div>`;
}

function sizeStepper(game: TrafficJam, editor: Editor, side: 'cols' | 'rows'): Content {
  const { draft } = editor;
  const step = (name: string, by: number, limit: number): Content => {
    const size = { ...draft, [side]: draft[side] + by };
    const look = { icon: TRAFFIC_ICONS[name], disabled: draft[side] === limit };
    return button(game, `${name}-${side}`, look, () => {
      editor.commit(resize(editor.draft, size.cols, size.rows));
      game.announce(`${game.say(side)}: ${size[side]}`);
    });
  };
  return html`<div class="row stepper">
    ${step('fewer', -1, MIN_LOT_SIDE)}${game.widgets.stats({ [side]: draft[side] })}${step('more', 1, MAX_LOT_SIDE)}
  </div>`;
}

export function hud(game: TrafficJam): Content {
  const { editor, levels, engine, par, surveyed } = game;
  const { source, status } = game.session;
  const play = (run: () => void): Content => button(game, 'play', { primary: true }, run);
  if (editor) {
    const steppers = [sizeStepper(game, editor, 'cols'), sizeStepper(game, editor, 'rows')];
    return [steppers, GAP, play(() => switchTo(game, false))];
  }
  const stats = game.widgets.stats({
    moves: engine.score,
    par: par === null ? '–' : surveyed?.status === 'solved' && surveyed.optimal ? par : `≤${par}`,
    ...(levels.count > 1 && !levels.own && { level: engine.level }),
  });
  if (source === 'replay') return stats;
  if (source === 'autoplay') {
    const [name, icon] = status === 'paused' ? ['resume', ICONS.play] : ['pause', ICONS.pause];
    const pause = button(game, name, { icon, disabled: status === 'over' }, () => game.command('pause'));
    return [stats, play(() => game.deal('player')), pause];
  }
  const picker = levels.endless
    ? button(game, 'next', { icon: ICONS.right }, () => game.command('levels'))
    : game.widgets.button('levels', () => game.command('levels'), { icon: TRAFFIC_ICONS.levels });
  return [
    stats,
    // The picker is the way back to the page's puzzles, unless there is none or it holds pasted ones.
    levels.foreign && (levels.count === 1 || !levels.own)
      ? button(game, 'original', { icon: ICONS.close }, () => game.returnToOriginal())
      : null,
    levels.count > 1 ? picker : null,
    button(game, 'edit', { icon: TRAFFIC_ICONS.draw }, () => switchTo(game, true)),
  ];
}

export function playTools(game: TrafficJam): Content {
  const { engine, generating } = game;
  const { status, source } = game.session;
  const halted = generating || status === 'paused' || status === 'over';
  const own = !halted && source === 'player';
  return toolbar(
    button(game, 'undo', { disabled: !(own && engine.score) }),
    button(game, 'redo', { disabled: !(own && engine.canRedo) }),
    button(game, 'restart', { icon: ICONS.restart, disabled: generating }),
    GAP,
    ['hint', 'solve'].map((name) => button(game, name, { disabled: halted })),
  );
}

export function drawingTools(game: TrafficJam, editor: Editor): Content {
  const tools = (['draw', 'wall', 'erase'] as Tool[]).map((tool) =>
    button(game, tool, { text: game.say(tool), pressed: editor.tool === tool }, () => {
      editor.tool = tool;
      game.hand.drop();
    }),
  );
  return toolbar(
    html`<div class="row wordy">${tools}</div>`,
    GAP,
    button(game, 'undo', { disabled: !editor.canUndo }),
    button(game, 'redo', { disabled: !editor.canRedo }),
    button(game, 'clear', {}, () => editor.commit(clear(editor.draft))),
  );
}

export function workshopTools(game: TrafficJam): Content {
  const { exchange, renderRoot } = game;
  const openChosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    exchange.open(input.files?.[0]);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  return toolbar(
    button(game, 'copy', {}, () => exchange.copy()),
    button(game, 'paste', {}, () => exchange.paste()),
    button(game, 'open', {}, () => renderRoot.querySelector<HTMLElement>('[type=file]')?.click()),
    html`<input type="file" hidden @change=${openChosen} />`,
    GAP,
    button(game, 'harder', {}, () => game.makeHarder()),
    button(game, 'solve'),
  );
}

export function solvedDialog(game: TrafficJam): Content {
  const { say, widgets, par, stars, score, result, hasNextLevel } = game;
  const notes = [par !== null && say('par-was', { count: par }), result?.assisted && say('assisted')];
  const summary = html`<p class="stars" part="stars" role="img" aria-label=${say('stars', { count: stars })}
    >${'★'.repeat(stars).padEnd(3, '☆')}</p>
    <p class="note">${notes.filter(Boolean).join(' · ')}</p>
    <slot name="game-over"></slot>`;
  const buttons = [
    hasNextLevel ? widgets.button('next', () => game.command('confirm'), { primary: true }) : null,
    widgets.button('restart', () => game.restartPuzzle(), { primary: !hasNextLevel }),
  ];
  return widgets.dialog(say('won', { count: score }), summary, buttons, 'late');
}
