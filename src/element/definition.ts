import type { CSSResult } from 'lit';
import type { Bots, Engine, GameRules } from '../core/game.js';
import type { OptionTable, Values } from '../core/options.js';
import type { Chrome } from './ui/ui.js';
import type { Furnishing } from './ui/frame.js';
import type { Labels } from './ui/labels.js';
import type { Commands, Handler } from './input/commands.js';
import type { Input, Steering } from './input/input.js';
import type { Late } from './late.js';
import type { Detailed, Page } from './controllers/event-queue.js';
import type { Presence, PresenceEvent } from './controllers/visibility.js';
import type { Keeper, Ranking } from './storage/autosave.js';
import type { Saves } from './storage/store.js';
import type { Dealer, Deck } from './controllers/match-loader.js';
import type { Session, SessionEvent } from './controllers/session.js';
import type { Settings } from './settings/settings.js';
import type { ColorTable } from './canvas/palette.js';
import type { Painter, Stage } from './canvas/renderer.js';

/** The parts of one element. Each owns its state, and a feature takes those that it needs. */
export interface Parts<Rules = Engine, Options = Values> {
  settings: Settings;
  session: Session<Rules, Options>;
  dealer: Dealer;
  saves: Saves;
  keeper: Keeper;
  presence: Presence;
  stage: Stage;
  commands: Commands;
  input: Input;
  chrome: Chrome;
  page: Page;
  /** Acts now on settings that would otherwise wait for the next update. */
  settle(): void;
  /** Applies and stores a player's choices. `undefined` goes back to the page's setting. */
  choose(choices: Values): void;
  /** The game's own view, which is complete only once the element has been made. */
  view: View;
}

/** Besides the session's events and the element's presence: `settings` have been applied, and Lit has `render`ed. */
export type News = SessionEvent | PresenceEvent | 'settings' | 'render';

/** Something that a game does or shows. It keeps its own state, and has only the hooks that it needs. */
export interface Feature extends Handler, Furnishing {
  hear?(news: News): void;
  /** Runs in each frame, and says how long the next may wait. */
  frame?(): number;
}

/** How one element shows its game, and how it is played. */
export interface View extends Painter, Steering, Ranking, Detailed {
  /** The game pauses when it loses the focus or goes out of sight. */
  realTime?: boolean;
  deck?: Deck;
  /** A figure follows the game's time. */
  showsClock?(): boolean;
  /** What a screen reader says of the board after its name. */
  describe(): string;
  /** In the order of the command stack. */
  features: Feature[];
}

/** All that makes an element one game and not another. */
export interface Definition<Options = Values, State = unknown, Action = unknown, Rules = Engine> {
  game: GameRules<Options, State, Action, Rules & Engine<Options, State, Action>>;
  bots?: Late<{ bots: Bots<Options, Action, Rules> }>;
  attributes: OptionTable;
  labels: Labels;
  colors: ColorTable;
  styles: CSSResult[];
  view(parts: Parts<Rules, Options>): View;
}

/** Holds a game's view to the types of its engine. The shell then needs to know none of them. */
export function defineGame<Options, State, Action, Rules extends Engine<Options, State, Action>>(
  definition: Definition<Options, State, Action, Rules>,
): Definition {
  return definition as unknown as Definition;
}
