import type { Command, CommandHandler } from '../../../element/input/commands.js';
import { KeyRepeat } from '../../../element/input/key-repeat.js';
import { cancelSearches, focusBoard, goToLevel, type TrafficContext } from './context.js';
import { ARROWS } from './controls.js';
import { showLevelPicker } from './level-picker.js';

/** The commands that work on the board, in a game or in the editor. */
const BOARD_COMMANDS = [...Object.keys(ARROWS), 'select', 'erase', 'undo', 'redo', 'hint', 'solve'];

/** What commands mean in Traffic Jam. Pausing, the menu and the slider are left to the shared handlers. */
export class TrafficCommands implements CommandHandler {
  #context: TrafficContext;
  #keyRepeat = new KeyRepeat();

  constructor(context: TrafficContext) {
    this.#context = context;
  }

  /** The pause card or the end card covers the board. */
  get #showsCard(): boolean {
    const { status, timeline } = this.#context.session;
    return !timeline && (status === 'paused' || status === 'over');
  }

  handleCommand(command: Command): boolean | undefined {
    const { session, loader, commands, puzzles } = this.#context;
    const { name } = command;
    const { timeline: isReplay, isAutoplay } = session.driver;
    if (name === 'cancel') return this.#cancel();
    if (name === 'previous') puzzles.goBack();
    else if (name === 'restart') this.#restart();
    else if (isReplay) return undefined;
    else if (name === 'confirm') return this.#confirm();
    else if (name === 'select' && (this.#showsCard || isAutoplay)) return commands.send('confirm');
    else if (name === 'levels') {
      loader.takeOver();
      showLevelPicker(this.#context);
    } else if (BOARD_COMMANDS.includes(name)) {
      loader.takeOver();
      if (!puzzles.empty && !this.#showsCard) this.#workOnBoard(name);
    } else return undefined;
    return true;
  }

  /** Repeats a held direction, for the cursor, the slider and dialogs alike. */
  repeatIfHeld(command: Command): undefined {
    if (!command.held || !(command.name in ARROWS)) return;
    this.#keyRepeat.hold(command.name, () => this.#context.commands.send({ ...command, held: false }));
  }

  handleRelease(name: string): void {
    this.#keyRepeat.release(name);
  }

  /** Escape backs out of one thing at a time. With nothing to back out of, it is the page's. */
  #cancel(): boolean {
    const { interaction, ui, puzzles, solver } = this.#context;
    if (interaction.release()) ui.announce(ui.localize('released'));
    else if (puzzles.generator.task.progress ?? solver.task.progress) cancelSearches(this.#context);
    else return false;
    return true;
  }

  /** On the end card, goes to the next level or else starts again. The shared handler resumes and takes over. */
  #confirm(): boolean | undefined {
    const { session, commands, puzzles } = this.#context;
    if (session.driver.isAutoplay) return undefined;
    if (session.status !== 'over') return this.#showsCard ? undefined : false;
    if (!session.match.result?.won || !puzzles.leadsOn) return commands.send('restart');
    goToLevel(this.#context, puzzles.levels.number + 1);
    return true;
  }

  #restart(): void {
    const { loader, puzzles } = this.#context;
    loader.takeOver();
    if (puzzles.editor || puzzles.busy || loader.boardMissing) return;
    puzzles.restartPuzzle();
    this.#announceMoves('restart');
  }

  #workOnBoard(name: string): void {
    const { puzzles, solver, interaction, actions, ui } = this.#context;
    const { editor } = puzzles;
    if (name in ARROWS) {
      focusBoard(this.#context);
      interaction.step(...ARROWS[name]);
    } else if (name === 'select' || name === 'erase') {
      // Edits are made to the drawing, never to a step of its solution.
      if (!(editor && solver.closePreview())) interaction[name]();
    } else if (name === 'undo' || name === 'redo') {
      interaction.release();
      if (editor?.[name]()) ui.announce(ui.localize(name));
      else if (!editor && actions.play(name)) this.#announceMoves(name);
    } else if (name === 'hint' || name === 'solve') void solver[name]();
  }

  #announceMoves(action: string): void {
    const { session, ui } = this.#context;
    const { localize } = ui;
    ui.announce(
      localize('moves-after', {
        action: localize(action),
        moves: localize('moves'),
        count: session.match.score,
      }),
    );
  }
}
