// Ways to work the menu as a player does.
import { click } from '../../support/input.js';
import { has, part, textOf, until } from '../harness.js';

export async function openMenu(game) {
  await game.updateComplete;
  await click(part(game, 'hud').querySelector('[part~=menu]'));
  await until(() => has(game, 'menu-sheet'));
}

const lines = (game) => [
  ...part(game, 'menu-sheet').querySelectorAll(':is([role=group], label):not(.gestures *)'),
];
const nameOf = (line) => textOf(line.firstElementChild);
const lineOf = (game, name) => lines(game).find((line) => nameOf(line) === name);
const buttonsOf = (game, name) => [...lineOf(game, name).querySelectorAll('button:not([aria-disabled])')];

export const namesOf = (game) => lines(game).map(nameOf);
/** The choices of a row that can be made. */
export const offered = (game, name) => buttonsOf(game, name).map((button) => textOf(button));
export const fieldOf = (game, name) => lineOf(game, name).querySelector('input');

/** Opens the section that a control is folded away in, if there is one. */
export async function unfold(control) {
  const section = control.closest('details:not([open])');
  if (section) await click(section.firstElementChild);
  return control;
}

export async function pick(game, name, text) {
  await click(await unfold(buttonsOf(game, name).find((button) => textOf(button) === text)));
}
