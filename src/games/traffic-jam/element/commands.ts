import type { Feature } from '../../../element/definition.js';
import { playAction } from '../../../element/input/game-commands.js';
import { ARROWS, TRAFFIC_KEYS } from './controls.js';
import { PICKER, TOOLS } from './late-tools.js';
import { goToLevel, type TrafficParts } from './parts.js';

const OWN_COMMANDS = [...Object.keys(TRAFFIC_KEYS), 'solve', 'confirm'].filter((name) => name !== 'pause');

/** Takes the focus from one of the game's own buttons, which the next Enter would otherwise press. */
export function focusBoard({ presence, stage }: TrafficParts): void {
  if (presence.focused) stage.surface.canvas.focus({ preventScroll: true });
}

/** Says whether the hand can work. An editor whose tools have not come asks for them, also after a failure. */
export function hasTools({ workshop, hand, chrome, need }: TrafficParts): boolean {
  if (workshop.editor && !hand.pen) need(TOOLS, ({ pen }) => ((hand.pen = pen), chrome.invalidate()));
  return !workshop.editor || !!hand.pen;
}

export function cancelSearch({ workshop, analysis }: TrafficParts): void {
  analysis.cancel();
  workshop.courier.thinker.cancel();
}

/** Escape backs out of one thing at a time, and is the page's when there is none. */
function backOut(parts: TrafficParts): boolean {
  const { hand, chrome, workshop, analysis } = parts;
  if (hand.drop()) chrome.announce(chrome.say('released'));
  else if (workshop.courier.thinker.progress ?? analysis.thinker.progress) cancelSearch(parts);
  else return false;
  return true;
}

function tellMoves({ session, chrome: { say, announce } }: TrafficParts, action: string): void {
  announce(say('moves-after', { action: say(action), moves: say('moves'), count: session.match.score }));
}

function restart(parts: TrafficParts): void {
  const { workshop } = parts;
  if (workshop.editor || workshop.courier.busy) return;
  workshop.restartPuzzle();
  tellMoves(parts, 'restart');
}

function workOnLot(parts: TrafficParts, name: string): void {
  const { workshop, analysis, hand } = parts;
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
    if (editor?.[name]()) announce(say(name));
    else if (!editor && playAction(parts, name)) tellMoves(parts, name);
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
      if (name === 'previous') return (workshop.goBack(), true);
      if (!OWN_COMMANDS.includes(name) || source === 'replay') return;
      if (name === 'select' && (halted || source === 'autoplay')) return commands.send('confirm');
      if (name === 'confirm') {
        if (status !== 'over' || source === 'autoplay')
          return halted || source === 'autoplay' ? undefined : false;
        if (!session.match.result?.won || !levels.hasNext) return commands.send('restart');
        goToLevel(parts, levels.number + 1);
        return true;
      }
      dealer.takeOver();
      if (name === 'restart') restart(parts);
      else if (name === 'levels') parts.need(PICKER, (showLevels) => showLevels(parts));
      else if (!workshop.vacant && hasTools(parts) && (!halted || source === 'autoplay'))
        workOnLot(parts, name);
      return true;
    },
  };
}
