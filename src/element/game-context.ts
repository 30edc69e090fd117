import type { LitElement, TemplateResult } from 'lit';
import type { Values } from '../core/options.js';
import { Chrome } from './ui/ui.js';
import { SHELL_LABELS } from './ui/english.js';
import { renderFrame } from './ui/frame.js';
import type { Labels } from './ui/labels.js';
import { createSay } from './ui/localize.js';
import { adoptSheets } from './ui/adopt-styles.js';
import { shellStyles } from './ui/styles.js';
import type { Definition, Feature, News, Parts, View } from './definition.js';
import { attend } from './controllers/auto-pause.js';
import { autoplay } from './controllers/autoplay.js';
import { sliderCommands } from './ui/slider.js';
import { sound } from './ui/sound.js';
import { seatBots } from './ui/bots.js';
import { cardStyles } from './ui/card-styles.js';
import { followContent } from './controllers/board-source.js';
import { followDate } from './controllers/daily-seed.js';
import { formField } from './controllers/form-field.js';
import { frameFeatures } from './ui/frame-features.js';
import { followLanguage } from './controllers/language.js';
import { menuFeatures } from './ui/menu/menu-button.js';
import { play } from './input/game-commands.js';
import { Commands } from './input/commands.js';
import { gamepads } from './input/gamepad.js';
import { Input } from './input/input.js';
import { Page } from './controllers/event-queue.js';
import { Presence } from './controllers/visibility.js';
import { Keeper } from './storage/autosave.js';
import { Saves } from './storage/store.js';
import { Dealer } from './controllers/match-loader.js';
import { Session } from './controllers/session.js';
import { adoptEarlyProperties } from './settings/properties.js';
import { Settings } from './settings/settings.js';
import { Stage } from './canvas/renderer.js';

const PAGE_EVENTS = ['start', 'step', 'score', 'pause', 'resume', 'over'];
/** News that comes many times a second, or changes no text. */
const WORDLESS = ['move', 'wait', 'step', 'render', 'focus'];
/** News after which a page may read something else from the element. */
const CHANGES = [...PAGE_EVENTS, 'open', 'seek', 'move'];

/** The seat of each element among those on its page that store under one key. */
const seats = new WeakMap<Element, string>();

/** Puts the parts of an element together, and passes settings, news, frames and renders among them. */
export class Cabinet {
  readonly parts: Parts;

  #host: LitElement;
  #root: ShadowRoot;
  #definition: Definition;
  #prepareContent: () => void;
  /** The command stack from the top, and the order in which news is heard. */
  #features: Feature[] = [];

  constructor(host: LitElement, root: ShadowRoot, definition: Definition) {
    this.#host = host;
    this.#root = root;
    this.#definition = definition;
    // Filled in last, since a view is made from the parts that also need it.
    const view = {} as View;
    const { game, colors, attributes } = definition;
    const [settle, choose] = [this.settle, this.#choose];

    const settings = new Settings(attributes);
    const session = new Session();
    const page = new Page(host, game.name, session, view);
    // Storage fails in the middle of other work, where a handler would find the element half changed.
    const saves = new Saves(
      () => localStorage,
      (error) => queueMicrotask(() => page.report(error)),
    );
    const keeper = new Keeper({ table: game.options, settings, session, saves, view });
    const dealer = new Dealer({ game, settings, session, keeper, view });
    const presence = new Presence(host, this.#spread);
    const stage = new Stage({ root, presence, colors, view, frame: this.#frame });
    const commands = new Commands(this.#features);
    const input = new Input({
      host,
      commands,
      settings,
      session,
      presence,
      surface: stage.surface,
      view,
      settle,
    });
    const say = createSay(host, () => settings.values.labels as Labels, {
      ...SHELL_LABELS,
      ...definition.labels,
    });
    const chrome = new Chrome({ root, say, session, view, invalidate: () => host.requestUpdate() });
    const parts = {
      settings,
      session,
      dealer,
      saves,
      keeper,
      presence,
      stage,
      commands,
      input,
      chrome,
      page,
      settle,
      choose,
      view,
    };

    this.parts = parts;
    Object.assign(view, definition.view(parts));
    this.#prepareContent = followContent(parts);
    this.#features.push(
      ...[keeper, input, gamepads(parts), chrome, chrome.dialogs, followDate(parts), sliderCommands(parts)],
      ...view.features,
      ...menuFeatures(parts),
      ...frameFeatures(parts),
      sound(parts),
      seatBots(parts, definition.bots),
      followLanguage(parts, say.forget),
      formField(parts, host.attachInternals(), !view.realTime),
      autoplay(parts),
      play(parts),
      page,
    );
    session.listen(this.#spread);
  }

  /** Applies what has been set, in one batch. It loops, because the page's handlers may set more. */
  settle = (): void => {
    const { settings, session, dealer, chrome, page } = this.parts;
    if (!session.match) adoptEarlyProperties(this.#host, settings.table);
    while (settings.pending) {
      const first = !session.match;
      const { boardProblem } = dealer;
      this.#openSaves();
      this.#prepareContent();
      const { changed, problems } = settings.takeChanges();
      dealer.follow(changed, problems);
      if (changed.includes('board') || changed.includes('src') || (boardProblem && !dealer.boardProblem))
        chrome.showError(null);
      // Until now there was no match, and so no news.
      if (first && this.#host.isConnected) this.#spread('connect');
      this.#spread('settings');
      for (const problem of problems) {
        if (problem.code === 'bad-board') chrome.showError(problem);
        page.report(problem);
      }
    }
  };

  connect(): void {
    const { presence, saves, stage, chrome } = this.parts;
    adoptSheets(this.#root, [shellStyles, cardStyles, ...this.#definition.styles]);
    presence.connect();
    stage.connect();
    presence.listen(presence.view, 'storage', ({ key }: StorageEvent) => {
      if (key !== saves.key) return;
      saves.refresh();
      chrome.invalidate();
    });
  }

  disconnect(): void {
    this.parts.stage.disconnect();
    this.parts.presence.disconnect();
  }

  render(): TemplateResult {
    const { stage, chrome, view } = this.parts;
    return renderFrame(chrome, this.#features, {
      diagram: !!view.diagram?.(),
      swatches: stage.surface.palette.swatches,
      description: view.describe(),
    });
  }

  rendered(): void {
    this.parts.stage.fit(this.parts.settings.values.cellSize as number);
    this.#spread('render');
  }

  #choose = (choices: Values): void => {
    this.parts.settings.choose(choices);
    this.parts.saves.put('settings', choices);
    this.settle();
  };

  #openSaves(): void {
    const { settings, saves, keeper } = this.parts;
    const host = this.#host;
    const { storageKey } = settings.page;
    const key = storageKey ? `arcade-elements:${this.#definition.game.name}:${storageKey}` : null;
    if (key === saves.key) return;
    const others = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)].map((it) =>
      seats.get(it),
    );
    let seat = 0;
    while (others.includes(`${seat} ${key}`)) seat++;
    seats.set(host, `${seat} ${key}`);
    keeper.shelve();
    saves.open(key, seat);
    settings.choose(saves.section('settings'));
  }

  #frame = (): number => {
    const { session } = this.parts;
    this.settle();
    session.catchUp();
    return Math.min(...this.#features.map((feature) => feature.frame?.() ?? Infinity), session.waitMs);
  };

  /** The features hear first, so that the page's handlers find all in place. */
  #spread = (news: News, detail?: object): void => {
    const { session, presence, stage, chrome, page, dealer, view } = this.parts;
    if (!session.match) return;
    if (news === 'wait') stage.reschedule();
    else if (news === 'open' || (news === 'sight' && presence.seen)) stage.cut();
    else if (news !== 'render') stage.invalidate();
    if (news === 'seek') stage.effects.clear();
    if (!WORDLESS.includes(news)) chrome.invalidate();
    for (const feature of this.#features) feature.hear?.(news);
    if (CHANGES.includes(news)) page.changed(presence.seen);
    if (news === 'open' && !dealer.awaitsBoard && !view.deck?.quiet) page.emit('ready');
    if (PAGE_EVENTS.includes(news)) page.emit(news, detail);
    attend(this.parts, !!view.realTime, news);
  };
}
