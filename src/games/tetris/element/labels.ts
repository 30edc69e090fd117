import type { Lock } from '../rules/engine.js';
import type { Labels, Say } from '../../../element/ui/labels.js';
import { RIVAL_LABELS } from '../../../element/input/two-players.js';

export const TETRIS_LABELS = {
  ...RIVAL_LABELS,
  name: 'Tetris Game',
  'touch-help': 'Drag to move, tap to turn, flick down to drop',
  help: 'Fill whole rows to clear them, and keep the stack below the top.',
  'help-dig': 'Clear all the grey rows as fast as you can.',
  'help-rival': 'Clear several rows at once to send garbage to the other side.',
  move: 'Move',
  turn: 'Turn',
  'rotate-cw': 'Turn clockwise',
  'rotate-ccw': 'Turn counter-clockwise',
  'rotate-180': 'Half turn',
  'soft-drop': 'Soft drop',
  'hard-drop': 'Drop',
  hold: 'Hold',
  next: 'Next',
  lines: 'Lines',
  'pieces-per-second': 'PPS',
  'keys-per-piece': 'Keys a piece',
  finesse: 'Finesse faults',
  spins: 'T-spins',
  danger: 'The stack is near the top',
  'clear-2': 'Double',
  'clear-3': 'Triple',
  'clear-4': 'Tetris',
  'spin-full-0': 'T-spin',
  'spin-full-1': 'T-spin single',
  'spin-full-2': 'T-spin double',
  'spin-full-3': 'T-spin triple',
  'spin-mini-0': 'Mini T-spin',
  'spin-mini-1': 'Mini T-spin single',
  'spin-mini-2': 'Mini T-spin double',
  'back-to-back': 'Back-to-back',
  combo: 'Combo ×{count}',
  'perfect-clear': 'Perfect clear',
  // A diagram in words, such as "Row 1: 4 × empty, 2 × O, 4 × filled."
  'diagram-row': 'Row {row}: {cells}.',
  empty: 'empty',
  filled: 'filled',
} satisfies Labels;

/** The call-outs that a lock deserves. A plain single is too common for one. */
export function praise(
  say: Say,
  { lines, spin, backToBack, combo, perfect }: Lock,
  bonuses: boolean,
): string[] {
  const names = [
    bonuses && backToBack && 'back-to-back',
    spin !== 'none' ? `spin-${spin}-${lines}` : lines > 1 && `clear-${Math.min(lines, 4)}`,
    bonuses && lines > 0 && combo > 0 && 'combo',
    bonuses && perfect && 'perfect-clear',
  ];
  return names.filter((name) => name !== false).map((name) => say(name, { count: combo }));
}
