import type { Nav } from '../input/commands.js';

const DIRECTIONS: Partial<Record<string, [x: number, y: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The control that lies nearest in a direction. Being out of line counts for more than distance. */
function neighbour(controls: HTMLElement[], from: HTMLElement, [x, y]: number[]): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const costOf = (control: HTMLElement): number => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const dx = left + width / 2 - start.left - start.width / 2;
    const dy = top + height / 2 - start.top - start.height / 2;
    const ahead = dx * x + dy * y;
    return ahead > Math.min(width, height) / 2 ? ahead + 3 * Math.abs(dx * y + dy * x) : Infinity;
  };
  return controls.filter((it) => costOf(it) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
}

/** Lets arrow keys and gamepads move among the controls of the open dialog or card, and press them. Returns whether it did. */
export function navigateDialog(root: ShadowRoot, nav?: Nav): boolean {
  const all = [...root.querySelectorAll<HTMLElement>('[part=dialog] :is(button, input, summary)')];
  const controls = all.filter((control) => !control.matches('details:not([open]) > :not(summary) *'));
  const from =
    controls.find((control) => control === root.activeElement) ??
    controls.find((control) => control.matches('.primary')) ??
    controls[0];
  if (nav === 'confirm' && from) {
    from.click();
    return true;
  }
  const direction = nav && DIRECTIONS[nav];
  // A gamepad that steers the game without the focus must not take it.
  if (!direction || controls.length < 2 || !root.host.matches(':focus-within')) return false;
  // Controls that have scrolled out of sight lie behind the dialog's buttons, and must be reached before them.
  const sheet = from.closest('.sheet');
  const inSheet = controls.filter((control) => sheet?.contains(control));
  (neighbour(inSheet, from, direction) ?? neighbour(controls, from, direction) ?? from).focus();
  return true;
}
