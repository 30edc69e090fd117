import type { Lock } from '../rules/engine.js';
import type { Labels, Localize } from '../../../element/ui/labels.js';

export const TETRIS_LABELS = {
  name: 'Tetris Game',
  'touch-help': 'Drag to move, tap to turn, flick down to drop',
  help: 'Fill whole rows to clear them, and keep the stack below the top.',
  'help-dig': 'Clear all the grey rows as fast as you can.',
  'help-rival': 'Clear several rows at once to send garbage to the other side.',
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
  'attack-per-minute': 'APM',
  'back-to-back-short': 'B2B',
  finesse: 'Finesse faults',
  spins: 'T-spins',
  danger: 'The stack is near the top',
  'why-top-out': 'The stack reached the top',
  'why-pieces': 'The pieces ran out before the goal',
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
  // The menu.
  marathon: 'Marathon',
  sprint: 'Sprint',
  ultra: 'Ultra',
  dig: 'Dig',
  sequence: 'First pieces',
  pieces: 'Piece limit',
  'no-hold': 'No hold',
  'flick-down': 'Flick down',
  'flick-up': 'Flick up',
  'hide-ghost': 'Hide the ghost piece',
  das: 'Repeat after (DAS, ms)',
  arr: 'Repeat every (ARR, ms)',
  sdf: 'Soft drop speed (SDF)',
  'try-handling': 'Try it: press here, then hold left or right',
} satisfies Labels;

/** The call-outs for a lock. A plain single is too common for one. */
export function callOutsFor(
  localize: Localize,
  { lines, spin, backToBack, combo, perfect }: Lock,
  bonuses: boolean,
): string[] {
  const names = [
    bonuses && backToBack && 'back-to-back',
    spin !== 'none' ? `spin-${spin}-${lines}` : lines > 1 && `clear-${Math.min(lines, 4)}`,
    bonuses && lines > 0 && combo > 0 && 'combo',
    bonuses && perfect && 'perfect-clear',
  ];
  return names.filter((name) => name !== false).map((name) => localize(name, { count: combo }));
}
