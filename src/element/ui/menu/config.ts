import type { Command } from '../../input/commands.js';
import type { Content } from '../widgets.js';

type Choice = Record<string, unknown>;

/** What a game tells the menu, beyond its table of options. */
export interface MenuConfig {
  /** The labels of a few sentences on how to play. The default is `help`. */
  help?: string[];
  /** For touch screens: the label of each gesture, with the label of what it does. */
  gestures?: Record<string, string>;
  /** What `choices="all"` offers, by property name or as `size`. The default is the game's own options and, with a clock, `speed`. */
  choices?: string[];
  /** Pictures for the values of options, as SVG paths on a grid of 24 by 24. */
  pictures?: Record<string, string>;
  /** Returns a choice with the other changes that go with it, or null to leave it out of `choices="all"`. */
  adjustChoice?(choice: Choice, current: Choice): Choice | null;
  /** The columns and rows of three board sizes. The default is the usual size, and a quarter less and more. @internal */
  sizes?: [cols: number, rows: number][];
  /** Commands that do nothing just now, and so get no row among the keys. @internal */
  unusedCommands?: string[];
  /** The game's own section among the advanced settings. @internal */
  section?: MenuSection;
}

/** @internal */
export interface MenuSection {
  /** @param setting - Renders the row of a preference. */
  render(setting: (name: string, label?: string) => Content): Content;
  /** Returns whether it handled the command. */
  handleCommand(command: Command): boolean;
}
