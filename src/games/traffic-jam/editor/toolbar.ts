// The editor's buttons.
import { html } from 'lit';
import type { GameError } from '../../../core/errors.js';
import { ICONS } from '../../../element/ui/icons.js';
import type { Content } from '../../../element/ui/widgets.js';
import { GAP, toolbar, toolButton } from '../element/buttons.js';
import type { TrafficContext } from '../element/context.js';
import { copyPuzzleText, openFile, pasteText } from '../element/importing.js';
import { findHardest } from '../generator/harder.js';
import { MAX_LOT_SIDE, MIN_LOT_SIDE } from '../rules/puzzle.js';
import { runInSlices } from '../solver/slices.js';
import { draftOf, resize } from './draft.js';
import type { Editor } from './editor.js';
import { clear } from './edits.js';

/** Moves the vehicles to the position farthest from a solution that they can reach. */
async function makeHarder({ solver, message, ui, showError }: TrafficContext, editor: Editor): Promise<void> {
  const { par } = solver;
  if (!solver.requirePuzzle()) return;
  solver.closePreview();
  const hardest = await solver.task
    .run('harder', (options) => runInSlices(findHardest(editor.draft), options))
    .catch((error: GameError) => showError(error, error.code === 'over-limit' ? 'too-many' : undefined));
  if (hardest === null) message.show(ui.localize('unsolvable'));
  else if (hardest?.moves === par) message.show(ui.localize('hardest'));
  else if (hardest) editor.commit(draftOf(hardest.puzzle));
}

export function renderSizeSteppers(context: TrafficContext, editor: Editor): Content {
  const { ui } = context;
  const { draft } = editor;
  return (['cols', 'rows'] as const).map((side) => {
    const stepButton = (name: 'fewer' | 'more', by: number, limit: number): Content => {
      const size = { ...draft, [side]: draft[side] + by };
      return toolButton(
        context,
        `${name}-${side}`,
        { icon: ICONS[name], disabled: draft[side] === limit },
        () => {
          editor.commit(resize(editor.draft, size.cols, size.rows));
          ui.announce(ui.localize('size-now', { side: ui.localize(side), count: size[side] }));
        },
      );
    };
    return html`<div class="row stepper">
      ${stepButton('fewer', -1, MIN_LOT_SIDE)}${ui.widgets.figures({ [side]: draft[side] })}${stepButton('more', 1, MAX_LOT_SIDE)}
    </div>`;
  });
}

function renderDrawingTools(context: TrafficContext, editor: Editor): Content[] {
  const tools = (['draw', 'wall', 'erase', 'exit'] as const).map((tool) =>
    toolButton(context, tool, { pressed: editor.tool === tool }, () => {
      editor.tool = tool;
      context.interaction.release();
      context.ui.requestUpdate();
    }),
  );
  return [
    tools,
    GAP,
    toolButton(context, 'undo', { disabled: !editor.canUndo }),
    toolButton(context, 'redo', { disabled: !editor.canRedo }),
    toolButton(context, 'clear', {}, () => editor.commit(clear(editor.draft), true)),
    html`<span class="break"></span>`,
  ];
}

/** All tools are in one bar, so that they fill the rows of a narrow one. */
export function renderEditorTools(
  context: TrafficContext,
  editor: Editor,
  withDrawingTools: boolean,
): Content {
  const chooseFile = (): unknown =>
    context.host.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
  const openChosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    void openFile(context, input.files?.[0]);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  };
  return toolbar(
    withDrawingTools ? renderDrawingTools(context, editor) : null,
    toolButton(context, 'copy', {}, () => copyPuzzleText(context)),
    toolButton(context, 'paste', {}, () => pasteText(context)),
    toolButton(context, 'open', {}, chooseFile),
    html`<input type="file" hidden @change=${openChosen} />`,
    GAP,
    toolButton(context, 'harder', {}, () => makeHarder(context, editor)),
    toolButton(context, 'solve'),
  );
}
