import type { ReactiveElement } from 'lit';
import type { GameError } from '../../../core/errors.js';
import type { GameContext } from '../../../element/game-context.js';
import { TUNES } from '../../../element/ui/sound.js';
import type { TrafficEngine } from '../rules/engine.js';
import type { TrafficOptions } from '../rules/game.js';
import { slide } from '../rules/puzzle.js';
import { BoardInteraction } from './board-interaction.js';
import { PuzzleController } from './puzzle-controller.js';
import { SolverController } from './solver-controller.js';
import { Stars } from './stars.js';
import { StatusMessage } from './status-message.js';

type SharedContext = GameContext<TrafficEngine, TrafficOptions>;

/** Traffic Jam's own controllers, and the shared ones that its toolbars and commands use. */
export interface TrafficContext extends Pick<
  SharedContext,
  'settings' | 'session' | 'loader' | 'commands' | 'actions' | 'ui'
> {
  host: ReactiveElement;
  puzzles: PuzzleController;
  solver: SolverController;
  interaction: BoardInteraction;
  message: StatusMessage;
  stars: Stars;
  /** Reports an error to the page, and shows it to the player in the words of `label`. */
  showError(error: GameError, label?: string): void;
}

/** Creates Traffic Jam's controllers and connects them. */
export function createTrafficContext(host: ReactiveElement, shared: SharedContext): TrafficContext {
  const {
    settings,
    session,
    loader,
    autosave,
    store,
    tab,
    visibility,
    renderer,
    events,
    calls,
    commands,
    actions,
    ui,
  } = shared;
  const showError = (error: GameError, label?: string): void => {
    ui.showError(error, label);
    events.reportError(error);
  };
  const message = new StatusMessage(
    (text) => ui.announce(text),
    () => {
      ui.requestUpdate();
      renderer.requestPaint();
    },
  );
  const puzzles = new PuzzleController({
    settings,
    session,
    loader,
    autosave,
    store,
    tab,
    edited: (board) => events.dispatch('game-edit', { board }),
    generatorFailed: (error) => showError(error, 'no-puzzle'),
    generatorChanged(): void {
      ui.requestUpdate();
      calls.resumeSoon();
    },
  });
  const solver = new SolverController({ settings, session, visibility, puzzles, message, ui });
  const stars = new Stars(store, puzzles.levels);

  /** Taking a vehicle plays on from the position that the slider shows. */
  function playOnFromPreview(): void {
    const { preview } = solver;
    if (solver.closePreview()) session.resume('player');
    if (!preview?.shown) return;
    puzzles.setEditing(false);
    if (preview.fromStart) puzzles.restartPuzzle();
    for (const move of preview.moves.slice(0, preview.shown)) actions.play(move);
  }

  const interaction = new BoardInteraction({
    localize: ui.localize,
    board: () => solver.shownBoard,
    editor: () => puzzles.editor,
    solved: () => session.status === 'over',
    announce: (text) => ui.announce(text),
    repaint: () => renderer.requestPaint(),
    closePreview: () => solver.closePreview(),
    takeVehicle(): boolean {
      playOnFromPreview();
      return session.status === 'ready' || session.status === 'playing';
    },
    slide(move): void {
      const { editor } = puzzles;
      if (editor) editor.commit({ ...editor.draft, ...slide(editor.draft, move) });
      else actions.play(move);
    },
  });

  loader.levels = puzzles;
  session.on(['open', 'step'], () => message.clear());
  session.on(['open', 'over', 'pause'], () => interaction.release());
  // Each edit opens a new match, and the cursor has to stay.
  session.on('open', () => puzzles.editor || (interaction.cursor = null));
  session.on('step', () => ui.sound.play(TUNES.tick));
  session.on('over', () => stars.award(session, solver.verdict));
  visibility.on('focus', () => visibility.focused || (interaction.cursor = null));
  solver.on('error', ({ error }) => events.reportError(error));
  solver.on('verdict', () => {
    stars.award(session, solver.verdict);
    events.requestChange();
  });
  solver.on('help', ({ hint }) => {
    interaction.release();
    // A player who uses the keys finds the cursor on the hinted vehicle.
    interaction.cursor &&= solver.shownBoard.vehicles.find(({ id }) => id === hint?.id) ?? null;
  });
  return {
    host,
    settings,
    session,
    loader,
    commands,
    actions,
    ui,
    puzzles,
    solver,
    interaction,
    message,
    stars,
    showError,
  };
}

export function goToLevel({ puzzles, ui }: Pick<TrafficContext, 'puzzles' | 'ui'>, level: number): void {
  puzzles.goToLevel(level);
  ui.announce(ui.localize('level-reached', { count: puzzles.levels.number }));
}

export function cancelSearches({ puzzles, solver }: Pick<TrafficContext, 'puzzles' | 'solver'>): void {
  solver.cancel();
  puzzles.generator.task.cancel();
}

/** Takes the focus from one of the game's own buttons, which the next Enter would otherwise press. */
export function focusBoard({ host, ui }: Pick<TrafficContext, 'host' | 'ui'>): void {
  if (host.matches(':focus-within')) ui.dialogs.focus({ preventScroll: true });
}
