// What only those need who draw or bring puzzles of their own. It comes on first use.
import { html } from 'lit';
import type { GameError } from '../../../core/errors.js';
import { draftOf, resize } from './draft.js';
import { clear } from './edits.js';
import { MAX_LOT_SIDE, MIN_LOT_SIDE } from '../rules/puzzle.js';
import type { Content } from '../../../element/ui/widgets.js';
import { button, GAP, toolbar } from '../element/buttons.js';
import type { Editor } from './editor.js';
import { copy, openFile, paste } from '../element/importing.js';
import { TRAFFIC_ICONS } from '../element/icons.js';
import { SOLVER } from '../element/late.js';
import type { TrafficParts } from '../element/parts.js';

export { load, openFile } from '../element/importing.js';
export { pen } from './drags.js';

/** Moves to the position farthest from a solution that these vehicles can reach. */
async function makeHarder({ analysis, news, chrome, refuse }: TrafficParts, editor: Editor): Promise<void> {
  const { par } = analysis;
  if (!analysis.needRedCar()) return;
  analysis.closePreview();
  const hardest = await analysis.thinker
    .run('harder', async (options) => (await SOLVER.load()).findHardestAsync(editor.draft, options))
    .catch((error: GameError) => refuse(error, error.code === 'over-limit' ? 'too-many' : undefined));
  if (hardest === null) news.tell(chrome.say('unsolvable'));
  else if (hardest?.moves === par) news.tell(chrome.say('hardest'));
  else if (hardest) editor.commit(draftOf(hardest.puzzle));
}

export function sizeSteppers(parts: TrafficParts, editor: Editor): Content {
  const { say, announce, widgets } = parts.chrome;
  const { draft } = editor;
  return (['cols', 'rows'] as const).map((side) => {
    const step = (name: string, by: number, limit: number): Content => {
      const size = { ...draft, [side]: draft[side] + by };
      const look = { icon: TRAFFIC_ICONS[name], disabled: draft[side] === limit };
      return button(parts, `${name}-${side}`, look, () => {
        editor.commit(resize(editor.draft, size.cols, size.rows));
        announce(say('size-now', { side: say(side), count: size[side] }));
      });
    };
    return html`<div class="row stepper">
      ${step('fewer', -1, MIN_LOT_SIDE)}${widgets.stats({ [side]: draft[side] })}${step('more', 1, MAX_LOT_SIDE)}
    </div>`;
  });
}

function drawingTools(parts: TrafficParts, editor: Editor): Content[] {
  const tools = (['draw', 'wall', 'erase', 'exit'] as const).map((tool) =>
    button(parts, tool, { pressed: editor.tool === tool }, () => {
      editor.tool = tool;
      parts.hand.drop();
    }),
  );
  return [
    tools,
    GAP,
    button(parts, 'undo', { disabled: !editor.canUndo }),
    button(parts, 'redo', { disabled: !editor.canRedo }),
    button(parts, 'clear', {}, () => editor.commit(clear(editor.draft))),
    html`<span class="break"></span>`,
  ];
}

/** They are one bar, so that a narrow one can fill its rows. */
export function editorTools(parts: TrafficParts, editor: Editor, isDrawing: boolean): Content {
  const chooseFile = (): unknown =>
    parts.presence.host.shadowRoot?.querySelector<HTMLElement>('[type=file]')?.click();
  const openChosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    openFile(parts, input.files?.[0]);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  return toolbar(
    isDrawing ? drawingTools(parts, editor) : null,
    button(parts, 'copy', {}, () => copy(parts)),
    button(parts, 'paste', {}, () => paste(parts)),
    button(parts, 'open', {}, chooseFile),
    html`<input type="file" hidden @change=${openChosen} />`,
    GAP,
    button(parts, 'harder', {}, () => makeHarder(parts, editor)),
    button(parts, 'solve'),
  );
}
