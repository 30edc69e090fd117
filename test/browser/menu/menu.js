// Ways to work the menu as a player does.
import { click } from '../../support/input.js';
import { has, part, textOf, until } from '../harness.js';

export async function openMenu(game) {
  await click(part(game, 'hud').querySelector('[part~=menu]'));
  await until(() => has(game, 'menu-sheet'));
}

const lines = (game) => [...part(game, 'menu-sheet').querySelectorAll(':scope > :is([role=group], label)')];
const nameOf = (line) => textOf(line.firstElementChild);
const buttonsOf = (game, name) => [...lineOf(game, name).querySelectorAll('button')];

export const lineOf = (game, name) => lines(game).find((line) => nameOf(line) === name);
export const namesOf = (game) => lines(game).map(nameOf);
export const offered = (game, name) => buttonsOf(game, name).map((button) => textOf(button));
export const pick = (game, name, text) => click(buttonsOf(game, name).find((it) => textOf(it) === text));
