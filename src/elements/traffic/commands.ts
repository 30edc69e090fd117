import type { Feature } from '../../shell/definition.js';
import { playAction } from '../../shell/features/play.js';
import { ARROWS } from './controls.js';
import type { TrafficParts } from './parts.js';
import { goToLevel, showLevels } from './picker.js';

/** Takes the focus from one of the game's own buttons, which the next Enter would otherwise press. */
export function focusBoard({ presence, stage }: TrafficParts): void {
  if (presence.focused) stage.surface.canvas.focus({ preventScroll: true });
}

export function cancelSearch({ workshop, analysis }: TrafficParts): void {
  analysis.cancel();
  workshop.stopGenerating();
}

/** Escape backs out of one thing at a time, and is the page's when there is none. */
function backOut(parts: TrafficParts): boolean {
  const { hand, chrome, workshop, analysis } = parts;
  if (hand.drop()) chrome.announce(chrome.say('released'));
  else if (workshop.thinker.progress ?? analysis.thinker.progress) cancelSearch(parts);
  else return false;
  return true;
}

function restart({ workshop, chrome: { say, announce } }: TrafficParts): void {
  if (workshop.editor || workshop.generating) return;
  workshop.restartPuzzle();
  announce(`${say('restart')}. ${say('moves')}: 0`);
}

/** An endless series has nothing to pick from, so it goes on to its next puzzle. */
function chooseLevel(parts: TrafficParts): void {
  const { number, count, endless } = parts.workshop.levels;
  if (parts.workshop.editor || count === 1) return;
  if (endless) goToLevel(parts, number + 1);
  else showLevels(parts, number);
}

function workOnLot(parts: TrafficParts, name: string): void {
  const { session, workshop, analysis, hand } = parts;
  const { say, announce } = parts.chrome;
  const { editor } = workshop;
  if (name in ARROWS) {
    focusBoard(parts);
    hand.step(...ARROWS[name]);
  } else if (name === 'select' || name === 'erase') {
    // Edits are made to the puzzle, never to a step of its solution.
    if (!(editor && analysis.closePreview())) hand[name]();
  } else if (name === 'undo' || name === 'redo') {
    hand.drop();
    if (editor ? editor[name]() : playAction(parts, name))
      announce(editor ? say(name) : `${say(name)}. ${say('moves')}: ${session.match.score}`);
  } else if (name === 'hint' || name === 'solve') void analysis[name]();
}

/** Traffic Jam's layer of the command stack. It leaves pauses, and the cards of replays, to the shell. */
export function trafficCommands(parts: TrafficParts): Feature {
  const { session, dealer, commands, workshop } = parts;
  return {
    command({ name }): boolean | undefined {
      const { source, status, timeline } = session;
      const { levels } = workshop;
      const halted = !timeline && (status === 'paused' || status === 'over');
      if (name === 'cancel') return backOut(parts);
      if (name === 'restart' && source === 'replay') return (restart(parts), true);
      if (!name || name === 'pause' || name === 'begin' || source === 'replay') return;
      if (name === 'select' && (halted || source === 'autoplay')) return commands.send('confirm');
      if (name === 'confirm') {
        if (status !== 'over' || source === 'autoplay')
          return halted || source === 'autoplay' ? undefined : false;
        if (levels.hasNext) goToLevel(parts, levels.number + 1);
        else restart(parts);
        return true;
      }
      dealer.takeOver();
      if (name === 'restart') restart(parts);
      else if (name === 'levels') chooseLevel(parts);
      else if (!workshop.generating && (!halted || source === 'autoplay')) workOnLot(parts, name);
      return true;
    },
  };
}
