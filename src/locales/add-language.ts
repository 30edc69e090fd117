// Only types are imported, so that no English gets into a language's file.
import type { SNAKE_LABELS } from '../games/snake/element/labels.js';
import type { TETRIS_LABELS } from '../games/tetris/element/labels.js';
import type { TRAFFIC_LABELS } from '../games/traffic-jam/element/labels.js';
import type { ENGLISH } from '../element/ui/english.js';
import type { Label } from '../element/ui/labels.js';

type SharedName = Exclude<keyof typeof ENGLISH, 'help' | 'touch-help'>;

interface NamesByGame {
  'snake-game': keyof typeof SNAKE_LABELS;
  'tetris-game': keyof typeof TETRIS_LABELS;
  'traffic-jam': keyof typeof TRAFFIC_LABELS;
}

type LabelName = SharedName | NamesByGame[keyof NamesByGame];

/** These may stay as they are: they hold no words, or name a key that many keyboards label in English. */
type OptionalName =
  | 'dir'
  | 'error'
  | `Arrow${'Up' | 'Down' | 'Left' | 'Right'}`
  | `${'Shift' | 'Control'}${'Left' | 'Right'}`
  | 'Space'
  | 'Enter'
  | 'NumpadEnter'
  | 'Escape'
  | 'Backspace'
  | 'Delete';

type Texts<Needed extends LabelName, Allowed extends string> = Record<Exclude<Needed, Allowed>, Label> &
  Partial<Record<Allowed, Label>>;

/** Adds a language to the page's `arcadeLabels`. A game's own texts may also reword the shared ones. */
export function addLanguage(
  lang: string,
  labels: Texts<SharedName, OptionalName>,
  byGame: { [Game in keyof NamesByGame]: Texts<NamesByGame[Game], SharedName> },
): void {
  const sets = ((globalThis as { arcadeLabels?: object[] }).arcadeLabels ??= []);
  // A later set wins, and the page's own must, whichever loads first.
  const forGames = Object.entries(byGame).map(([game, labels]) => ({ lang, game, labels, builtIn: true }));
  sets.unshift({ lang, labels, builtIn: true }, ...forGames);
  // Only `push` notifies the elements that are already in the page.
  sets.push();
}
