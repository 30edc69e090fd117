// Real input on a clock that the test turns, so that a slow machine changes no game.
import { useFakeClock } from '../../support/clock.js';
import { pixelsAt } from '../../support/pixels.js';
import { listen, mount as mountUnfocused, part } from '../shell/harness.js';

export { part };

/** Lets time pass, and Lit render. */
export const pass = (ms) => useFakeClock().tickAsync(ms);

/** A focused game with its first picture drawn. `game.heard` collects its events. */
export async function mount(markup) {
  const game = await mountUnfocused(markup);
  game.heard = listen(game);
  game.focus();
  await pass(16);
  return game;
}

export const heard = (game, type) => game.heard.filter((event) => event.type === type);
export const textOf = (game, name) => part(game, name)?.textContent.replace(/\s+/g, ' ').trim();

/** Where a place on the board, in cells with fractions, is in the viewport. */
export function pointAt(game, x, y) {
  const { left, top, width } = game.cellRect(0, 0);
  return [left + x * width, top + y * width];
}

/** The canvas's [red, green, blue] at a place on the board. */
export function colorAt(game, x, y) {
  return [...pixelsAt(part(game, 'board'), pointAt(game, x, y)).slice(0, 3)];
}

export function hueAt(game, x, y) {
  const color = colorAt(game, x, y);
  return ['red', 'green', 'blue'][color.indexOf(Math.max(...color))];
}
