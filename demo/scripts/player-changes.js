// What a player has changed inside a game, as the attributes that would give the same game to the next visitor.
import { defaultText } from './fields.js';

/** Null stands for an attribute that is left out. */
function spell(attribute, value) {
  if (value === null || value === false) return null;
  if (value === true) return '';
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  return text === defaultText(attribute) && !attribute.defaultByRules ? null : text;
}

/** The choices of the game's own menu. `attributes` are those of the manifest. */
export function menuChoices({ chosen }, attributes) {
  const changed = attributes.filter(({ fieldName }) => fieldName in chosen);
  return Object.fromEntries(
    changed.map((attribute) => [attribute.name, spell(attribute, chosen[attribute.fieldName])]),
  );
}

/**
 * The puzzle that Traffic Jam has just opened, by the `detail` of its `game-ready`: a level, or the player's own.
 * Null if what it shows is no puzzle to play.
 */
export function openedPuzzle(game, { board, source }) {
  if (!board || game.editing || source === 'replay') return null;
  const { level, seed } = game.options;
  // Only the page's own levels have a seed.
  if (!seed) return { board, level: null };
  // Autoplay moves on by itself, and the code would change under the reader's eyes.
  if (source === 'autoplay') return {};
  const settings = { cols: game.cols, rows: game.rows, difficulty: game.difficulty, ...game.chosen };
  const generated =
    !game.board && !game.src && (settings.difficulty || settings.cols !== 6 || settings.rows !== 6);
  return {
    ...(level !== game.level && { level: level === 1 ? null : String(level) }),
    // Without the seed, the next visitor would get another puzzle.
    ...(generated && !game.seed && { seed }),
  };
}
