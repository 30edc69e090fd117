import { ARROWS } from './controls.js';
import type { TrafficJam } from './traffic-jam.js';

/** Hands a command on to what all games do with it. */
type Shell = (name: string) => boolean;

/** Escape backs out of one thing at a time, and is the page's when there is none. */
function backOut(game: TrafficJam): boolean {
  if (game.dialogs.open) game.dialogs.close();
  else if (game.hand.drop()) game.announce(game.say('released'));
  else if (game.session.timeline) game.closeTimeline();
  else if (game.thinker.progress) game.cancelSearch();
  else return false;
  return true;
}

/** An endless series has nothing to pick from, so it goes on to its next puzzle. */
function chooseLevel(game: TrafficJam): void {
  const { number, count, endless } = game.levels;
  if (game.editor || count === 1) return;
  if (endless) game.goToLevel(number + 1);
  else game.dialogs.showLevels(number);
}

function workOnLot(game: TrafficJam, name: string): void {
  const { editor, hand, say } = game;
  if (name in ARROWS) {
    game.focusBoard();
    hand.step(...ARROWS[name]);
  } else if (name === 'select' || name === 'erase') {
    // Edits are made to the puzzle, never to a step of its solution.
    if (!(editor && game.closePreview())) hand[name]();
  } else if (name === 'undo' || name === 'redo') {
    hand.drop();
    if (editor ? editor[name]() : game.input(name))
      game.announce(editor ? say(name) : `${say(name)}. ${say('moves')}: ${game.score}`);
  } else if (name === 'hint' || name === 'solve') void game[name]();
}

/** Decides what a key, a button or a gamepad means just now, and says whether it meant anything. */
export function obey(game: TrafficJam, name: string, shell: Shell): boolean {
  const { source, status, timeline } = game.session;
  if (name === 'cancel') return backOut(game);
  if (game.dialogs.open) {
    if (name in ARROWS) game.dialogs.step(ARROWS[name]);
    else if (name === 'levels') game.dialogs.close();
    return true;
  }
  if (source === 'replay') return shell(name === 'select' ? 'pause' : name);
  if (timeline && (name in ARROWS || name === 'pause')) {
    if (name in ARROWS) game.seek(Math.floor(timeline.position) + ARROWS[name][1]);
    else game.toggleTimeline();
    return true;
  }
  if (name === 'pause') return shell(name);

  const halted = !timeline && (status === 'paused' || status === 'over');
  if (name === 'confirm' || (name === 'select' && (halted || source === 'autoplay')))
    return (halted || source === 'autoplay') && shell('confirm');
  if (source === 'autoplay') game.deal('player');

  if (name === 'restart') game.restartPuzzle();
  else if (name === 'levels') chooseLevel(game);
  else if (!game.generating && (!halted || source === 'autoplay')) workOnLot(game, name);
  return true;
}
