import type { ReactiveElement } from 'lit';
import type { Cell } from '../core/cell.js';
import type { GameError } from '../core/errors.js';
import type { Values } from '../core/options.js';
import { Renderer, type Painter } from './canvas/renderer.js';
import { ContestCards } from './contest/contest-cards.js';
import { ContestController } from './contest/contest-controller.js';
import { pauseAutomatically } from './controllers/auto-pause.js';
import { AutoplayTimer } from './controllers/autoplay.js';
import { BoardSource } from './controllers/board-source.js';
import { CallQueue } from './controllers/call-queue.js';
import { Countdown } from './controllers/countdown.js';
import { DailySeed } from './controllers/daily-seed.js';
import { EventQueue } from './controllers/event-queue.js';
import { FormField } from './controllers/form-field.js';
import { Fullscreen } from './controllers/fullscreen.js';
import { LanguageController } from './controllers/language.js';
import { MatchLoader } from './controllers/match-loader.js';
import { Session } from './controllers/session.js';
import { ShareController } from './controllers/share.js';
import { Visibility } from './controllers/visibility.js';
import { attributesOf, schemeOf, type GameDefinition } from './definition.js';
import { Actions } from './input/actions.js';
import { commandGate } from './input/command-gate.js';
import { Commands, type CommandHandler } from './input/commands.js';
import type { Scheme } from './input/controls.js';
import { gameCommands } from './input/game-commands.js';
import { Gamepads } from './input/gamepad.js';
import { KeyBindings } from './input/key-bindings.js';
import { listenToKeys } from './input/keyboard.js';
import { PointerController, type Gesture } from './input/pointer.js';
import { startGesture } from './input/start-gesture.js';
import type { AnyGame } from './match-types.js';
import type { RoomCards } from './online/room-cards.js';
import type { RoomController } from './online/room-controller.js';
import { Settings, type SettingsHost } from './settings/settings.js';
import { Autosave } from './storage/autosave.js';
import { Records, type Ranking } from './storage/records.js';
import { Statistics } from './storage/statistics.js';
import { StorageController } from './storage/storage-controller.js';
import { Store } from './storage/store.js';
import { TabStore } from './storage/tab-store.js';
import { Tally } from './storage/tally.js';
import { Buttons } from './ui/buttons.js';
import { CallOuts } from './ui/call-outs.js';
import { EndCard } from './ui/end-card.js';
import { ENGLISH } from './ui/english.js';
import type { Labels } from './ui/labels.js';
import { createLocalize } from './ui/localize.js';
import type { MenuConfig } from './ui/menu/config.js';
import { Menu } from './ui/menu/menu.js';
import { ScoreLine } from './ui/score-line.js';
import { ShareButton } from './ui/share-button.js';
import { Slider } from './ui/slider.js';
import { Sound } from './ui/sound.js';
import { StartCard } from './ui/start-card.js';
import { StatisticsDialog } from './ui/statistics-dialog.js';
import type { Summary } from './ui/summary.js';
import { Ui } from './ui/ui.js';
import type { Figures } from './ui/widgets.js';

/** What the controllers need to know of one particular game. `GameElement` answers from its protected methods. */
export interface GameHooks
  extends SettingsHost, CommandHandler, Pick<Painter, 'size' | 'paint' | 'keepClear'> {
  gesture(point: Cell, event: PointerEvent): Gesture | undefined;
  figures(): Figures;
  showsClock(): boolean;
  waitsForMove(): boolean;
  hasCountdown(): boolean;
  playResumed(held: { player: number; action: string }[], afterCountdown: boolean): void;
  isDiagram(): boolean;
  isPuzzle(): boolean;
  isDailyGame(): boolean;
  asksQuestions(): boolean;
  summary(): Summary;
  rank: Ranking;
  eventDetail(): object;
  menuConfig(): MenuConfig;
}

/**
 * Creates the controllers of one element and connects them. Each is handed only the others that it needs, and none
 * knows of this class. They are created in the order in which they have to handle the session's events.
 */
export class GameContext<Live = unknown, Options = Values> {
  readonly settings: Settings;
  readonly session: Session<Live, Options>;
  readonly visibility: Visibility;
  readonly store: Store;
  readonly tab: TabStore;
  readonly autosave: Autosave;
  readonly records: Records;
  readonly statistics: Statistics;
  readonly loader: MatchLoader;
  readonly events: EventQueue;
  readonly renderer: Renderer;
  readonly ui: Ui;
  readonly commands: Commands;
  readonly actions: Actions;
  readonly bindings: KeyBindings;
  readonly boardSource: BoardSource;
  readonly calls: CallQueue;
  readonly contest: ContestController;
  readonly contestCards: ContestCards;
  readonly form: FormField;
  readonly buttons: Buttons;
  readonly countdown: Countdown;
  readonly callOuts: CallOuts;
  readonly scoreLine: ScoreLine;
  readonly slider: Slider;
  readonly startCard: StartCard;
  readonly endCard: EndCard;
  /** Only a game that can be played online has these two. */
  readonly room?: RoomController;
  readonly roomCards?: RoomCards;

  #storage: StorageController;

  constructor(host: ReactiveElement, definition: GameDefinition, hooks: GameHooks) {
    const game = definition.rules as AnyGame;

    // The match, and what is stored of it.
    const settings = new Settings(hooks, attributesOf(definition), definition.preferences);
    const session = new Session();
    const visibility = new Visibility(host);
    const store = new Store(() => localStorage);
    const tab = new TabStore(() => sessionStorage);
    const autosave = new Autosave(game.options, { settings, session, store, tab });
    const records = new Records(game.options, hooks.rank, { settings, session, store });
    const { rank, isDailyGame, isPuzzle } = hooks;
    const statistics = new Statistics(game.options, {
      settings,
      session,
      store,
      rank,
      isDailyGame,
      isPuzzle,
    });
    const tally = new Tally(session, tab);
    const storage = new StorageController(host, game.name, { settings, store, tab, autosave, visibility });
    const loader = new MatchLoader(game, { settings, session, autosave, records });

    // What the page and the player are told.
    const cellSizePx = (): number => settings.values.cellSize as number;
    const painter = { ...hooks, colors: definition.colors ?? {}, cellSizePx };
    const language = new LanguageController(host, (error) => events.reportError(error));
    const localize = createLocalize({
      game: game.name,
      language: () => language.language,
      own: () => settings.values.labels as Labels,
      english: { ...ENGLISH, name: game.name, ...definition.labels },
    });
    const sound = new Sound(
      host,
      () => !!settings.values.sound && !store.data.muted && !session.driver?.isAutoplay,
    );
    const ui = new Ui(host, session, localize, sound);
    const renderer = new Renderer(host, painter, { settings, session, visibility });
    const form = new FormField(host, game, {
      settings,
      session,
      visibility,
      localize,
      mustWin: hooks.isPuzzle,
    });
    const isReady = (): boolean => !loader.boardMissing && !loader.levels.silent;
    const events = new EventQueue(host, game.name, {
      session,
      visibility,
      isReady,
      extraDetail: hooks.eventDetail,
    });
    pauseAutomatically(game.realTime, { session, visibility, autosave });
    // Storage fails in the middle of other work, where a handler would find the element half changed.
    store.on('error', ({ error }) => queueMicrotask(() => events.reportError(error)));
    visibility.on('visibility', () => sound.close());
    session.on('start', () => language.load());

    // The page's board.
    const calls: CallQueue = new CallQueue(() => boardSource.loading || !!loader.levels.busy || contest.busy);
    const boardSource = new BoardSource(host, {
      settings,
      session,
      loader,
      finished(error): void {
        ui.showError(error ?? null);
        if (error) events.reportError(error);
        calls.resumeSoon();
      },
    });
    settings.on('change', () => calls.resumeSoon());

    // Input.
    const commands = new Commands();
    const actions = new Actions(game, { session, loader, events });
    const contest = new ContestController(host, game, {
      settings,
      session,
      loader,
      visibility,
      commands,
      actions,
      calls,
      keepClear: hooks.keepClear,
      reportError: (error) => events.reportError(error),
    });
    const contestCards = new ContestCards(host, { session, contest, commands, ui });
    const schemes = new WeakMap<object, Scheme>();
    const bindings = new KeyBindings(settings, ({ options } = session) => {
      if (!schemes.has(options)) schemes.set(options, schemeOf(definition, options));
      return schemes.get(options) as Scheme;
    });
    const isLocked = (): boolean => hooks.isDiagram() || form.disabled;
    const pointer = new PointerController(host, renderer.surface, (point, event) =>
      isLocked()
        ? undefined
        : startGesture(event, () => hooks.gesture(point, event), { session, loader, commands, visibility }),
    );
    const gamepads = new Gamepads(host, {
      settings,
      session,
      visibility,
      commands,
      buttons: () => bindings.scheme().gamepad,
      requestFrame: () => renderer.requestPaint(),
    });
    listenToKeys(host, { session, commands, bindings });
    session.on(['open', 'pause'], () => pointer.cancel());
    visibility.on('visibility', () => visibility.visible || commands.releaseAll());
    visibility.on('focus', () => visibility.focused || commands.releaseAll());

    const reportError = (error: GameError): void => events.reportError(error);
    const { online } = definition;
    const room =
      online &&
      new online.RoomController(host, game, {
        settings,
        session,
        loader,
        actions,
        visibility,
        calls,
        reportError,
      });

    // Bars, cards and the menu.
    const fullscreen = new Fullscreen(
      host,
      () => game.realTime && session.driver.interactive && session.pause('blur'),
    );
    const buttons = new Buttons({ settings, session, commands, store, fullscreen, ui });
    const {
      figures,
      showsClock,
      waitsForMove,
      menuConfig: config,
      hasCountdown: isWanted,
      playResumed: finished,
    } = hooks;
    const boardHeightPx = (): number => hooks.size().height * cellSizePx();
    const choose = (choices: Values): void => {
      storage.choose(choices);
      events.requestChange();
    };
    const menu = new Menu(host, game, {
      settings,
      session,
      loader,
      commands,
      bindings,
      buttons,
      ui,
      room,
      config,
      choose,
    });
    this.countdown = new Countdown({ session, loader, actions, commands, ui, isWanted, finished });
    this.callOuts = new CallOuts(session, ui);
    this.scoreLine = new ScoreLine({ session, loader, commands, buttons, ui, figures, showsClock });
    this.slider = new Slider(session, ui);
    this.startCard = new StartCard({
      settings,
      session,
      loader,
      commands,
      bindings,
      ui,
      room,
      waitsForMove,
      boardHeightPx,
      contestCards,
    });
    const share = new ShareController(host, game, {
      settings,
      session,
      loader,
      visibility,
      calls,
      ui,
      reportError,
    });
    const shareButton = new ShareButton({ session, records, share, ui, summary: hooks.summary, isDailyGame });
    const statisticsDialog = new StatisticsDialog({ settings, session, records, statistics, ui });
    const { asksQuestions } = hooks;
    this.endCard = new EndCard({
      settings,
      session,
      loader,
      commands,
      records,
      tally,
      ui,
      contestCards,
      shareButton,
      statisticsDialog,
      asksQuestions,
    });

    const { endCard, startCard } = this;
    this.roomCards =
      room &&
      new online.RoomCards(host, {
        session,
        room,
        commands,
        ui,
        startCard,
        endCard,
        summary: hooks.summary,
      });

    const dailySeed = new DailySeed(settings, session);
    const isBlocked = (): boolean =>
      !visibility.visible || ui.dialogs.open || (form.holdsResult && !session.driver.isAutoplay);
    const autoplay = new AutoplayTimer(host, { session, loader, isBlocked });

    // A command goes to each of these in turn, until one handles it.
    commands.handlers = [
      commandGate(settings, session, isLocked),
      ui.dialogs,
      dailySeed,
      contest,
      this.slider,
      ...(room ? [room] : []),
      hooks,
      this.countdown,
      menu,
      statisticsDialog,
      fullscreen,
      gameCommands({ settings, session, loader, commands, actions }),
    ];
    renderer.tasks.push(
      autosave,
      gamepads,
      dailySeed,
      this.countdown,
      this.scoreLine,
      ...(this.roomCards ? [this.roomCards] : []),
      statisticsDialog,
      autoplay,
      events,
    );

    this.settings = settings;
    this.session = session as Session<Live, Options>;
    this.visibility = visibility;
    this.store = store;
    this.tab = tab;
    this.autosave = autosave;
    this.records = records;
    this.statistics = statistics;
    this.loader = loader;
    this.events = events;
    this.renderer = renderer;
    this.ui = ui;
    this.commands = commands;
    this.actions = actions;
    this.bindings = bindings;
    this.boardSource = boardSource;
    this.contest = contest;
    this.contestCards = contestCards;
    this.calls = calls;
    this.form = form;
    this.room = room;
    this.buttons = buttons;
    this.#storage = storage;
  }

  /** Applies every changed setting in one batch. It loops, because the page's event handlers may change more. */
  applySettings(): void {
    const { settings, loader, ui, events } = this;
    while (settings.pending) {
      const hadBoardProblem = !!loader.boardProblem;
      this.#storage.applySettings();
      this.boardSource.applySettings();
      const problems = settings.takeChanges((changed, found) => {
        loader.applySettings(changed, found);
        const mended = hadBoardProblem && !loader.boardProblem;
        if (mended || changed.includes('board') || changed.includes('src')) ui.showError(null);
      });
      for (const problem of problems) {
        if (problem.code === 'bad-board') ui.showError(problem);
        events.reportError(problem);
      }
    }
  }
}
