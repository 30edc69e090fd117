import { html } from 'lit';
import type { Values } from '../../../core/options.js';
import type { MatchLoader } from '../../controllers/match-loader.js';
import type { Session } from '../../controllers/session.js';
import type { Command, CommandHandler, Commands } from '../../input/commands.js';
import type { KeyBindings } from '../../input/key-bindings.js';
import type { AnyGame } from '../../match-types.js';
import type { RoomController } from '../../online/room-controller.js';
import { attributeName, type Settings } from '../../settings/settings.js';
import { menuMustWait, type Buttons } from '../buttons.js';
import type { Dialog } from '../dialogs.js';
import { ICONS } from '../icons.js';
import type { Ui } from '../ui.js';
import type { Content } from '../widgets.js';
import { renderChoice } from './choice-rows.js';
import { Choices } from './choices.js';
import type { MenuConfig } from './config.js';
import { choiceRow, field, folded, row, stepFocusedField } from './fields.js';
import { Rebinding } from './rebinding.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  loader: MatchLoader;
  commands: Commands;
  bindings: KeyBindings;
  buttons: Buttons;
  ui: Ui;
  room?: RoomController;
  config(): MenuConfig;
  /** Applies and stores a player's choices. */
  choose(choices: Values): void;
}

/** The menu: the choice of game, help, keys and settings. Opening it pauses the game. */
export class Menu implements CommandHandler {
  #host: Element;
  #dependencies: Dependencies;
  #choices: Choices;
  #rebinding: Rebinding;
  #dialog?: Dialog;

  constructor(host: Element, game: AnyGame, dependencies: Dependencies) {
    const { settings, session, ui, config } = (this.#dependencies = dependencies);
    this.#host = host;
    this.#choices = new Choices(game, settings, config);
    this.#rebinding = new Rebinding(dependencies);
    // A script has set the game going behind the menu.
    session.on(['start', 'resume'], () => game.realTime && session.inPlay && ui.dialogs.close());
  }

  handleCommand({ name, pad }: Command): true | undefined {
    const { settings, session } = this.#dependencies;
    // Before and after a game, a gamepad's Start has nothing to pause.
    const padStart = name === 'pause' && pad && (session.status === 'ready' || session.status === 'over');
    if (!(padStart || name === 'menu') || !settings.allows('menu')) return;
    if (!menuMustWait(settings, session)) this.#open();
    return true;
  }

  #open(): void {
    const { settings, session, ui, config } = this.#dependencies;
    const { match, driver, status, timeline } = session;
    const pauses = settings.allows('pause') && timeline === (driver.timeline ?? null);
    // In a game against the clock, the player says when to go on.
    const resumesOnClose = pauses && status === 'playing' && !(match.game.realTime && driver.interactive);
    this.#choices.take();
    this.#dialog = {
      command: 'menu',
      render: () => this.#render(),
      handleCommand: (command) =>
        config().section?.handleCommand(command) ||
        stepFocusedField(this.#host.shadowRoot as ShadowRoot, command.nav),
      closed: () => resumesOnClose && session.driver === driver && session.resume('player'),
    };
    if (pauses) session.pause('player');
    ui.dialogs.show({ ...this.#dialog, focus: 'dialog .primary' });
  }

  /** Without a game in progress, a choice applies at once. */
  #pick(choice: Values): string | void {
    const { session, ui, choose } = this.#dependencies;
    if (!this.#choices.accepts(choice)) return ui.localize('refused');
    this.#choices.add(choice);
    const dialog = this.#dialog as Dialog;
    // A new game would close the menu, both now and when a game that has to be generated arrives.
    ui.dialogs.show({ ...dialog, persistent: true });
    if (!session.unfinished) choose(this.#choices.take());
    ui.dialogs.show({ ...dialog, persistent: session.origin === 'placeholder' });
  }

  #startNewGame(): void {
    const { settings, loader, ui, choose } = this.#dependencies;
    // A new speed alone would only change the game in progress.
    if (this.#choices.pending.every((name) => settings.table[name].live)) loader.newGame();
    loader.withoutSavedGame(() => choose(this.#choices.take()));
    ui.dialogs.close();
  }

  #render(): Content {
    const { localize, widgets, dialogs } = this.#dependencies.ui;
    const body = html`${widgets.button('close', dialogs.close, { icon: ICONS.close })}
      <div class="tray"><div class="sheet" part="menu-sheet">
        ${this.#renderChoices()} ${this.#renderActions()} ${this.#renderHelp()} ${this.#renderFolded()}
      </div></div>`;
    return widgets.dialog(localize('menu'), body, this.#renderFooter(), 'menu');
  }

  #renderChoices(): Content {
    const { settings, session, ui, config } = this.#dependencies;
    const choices = this.#choices;
    // A room keeps the options that it was opened with.
    if (session.driver.remote) return null;
    if (!choices.names.length || !(settings.allows('restart') || session.status === 'ready')) return null;
    const pick = (choice: Values): string | void => this.#pick(choice);
    const dependencies = {
      settings,
      choices,
      localize: ui.localize,
      pictures: config().pictures ?? {},
      pick,
    };
    const { reset } = choices;
    return [
      choices.names.map((name) => renderChoice(name, dependencies)),
      ui.widgets.button('reset-choices', () => pick(reset as Values), { disabled: !reset }),
    ];
  }

  #renderActions(): Content {
    const { settings, loader, buttons, room } = this.#dependencies;
    const full = this.#host.matches(':fullscreen, [data-fullscreen]');
    return html`<div class="actions">
      ${room?.isOffered ? this.#renderCommand('play-online', ICONS.online) : null}
      ${room?.canLeave ? this.#renderCommand('room-leave', ICONS.close) : null}
      ${settings.allows('restart') && loader.previous ? this.#renderCommand('previous', ICONS.left) : null}
      ${settings.values.storageKey ? this.#renderCommand('statistics', ICONS.statistics) : null}
      ${
        settings.allows('fullscreen')
          ? this.#renderCommand(
              'fullscreen',
              full ? ICONS.shrink : ICONS.expand,
              full ? 'exit-fullscreen' : 'fullscreen',
            )
          : null
      }
      ${buttons.mute()}
    </div>`;
  }

  #renderCommand(name: string, icon?: string, label = name): Content {
    const { commands, ui } = this.#dependencies;
    const run = (): void => {
      ui.dialogs.close();
      commands.send(name);
    };
    return ui.widgets.button(name, run, { icon, text: ui.localize(label) });
  }

  #renderHelp(): Content {
    const { localize } = this.#dependencies.ui;
    const { help = ['help'], gestures = {} } = this.#dependencies.config();
    const sentences = help.map((name) => localize(name)).filter(Boolean);
    const rows = Object.entries(gestures).map(([gesture, action]) =>
      row(localize(action), html`<span class="gesture" .textContent=${localize(gesture)}></span>`),
    );
    if (!sentences.length && !rows.length) return null;
    return html`<p class="heading" role="heading" aria-level="2" .textContent=${localize('how-to-play')}></p>
      ${sentences.map((text) => html`<p .textContent=${text}></p>`)}
      <div class="lines gestures">${rows}</div>`;
  }

  #renderFolded(): Content {
    const { localize } = this.#dependencies.ui;
    const { unusedCommands, section } = this.#dependencies.config();
    const setting = (name: string, label?: string): Content => this.#renderSetting(name, label);
    return [
      folded('keys', localize('keys'), this.#rebinding.render(unusedCommands)),
      folded('settings', localize('settings'), [
        setting('touchControls'),
        setting('leftHanded'),
        section?.render(setting),
      ]),
    ];
  }

  #renderSetting(name: string, label?: string): Content {
    const { settings, ui, choose } = this.#dependencies;
    const option = settings.table[name];
    const current = settings.values[name];
    const title = label ?? ui.localize(attributeName(name));
    if (!option.keywords) return field(title, option, current, (value) => choose({ [name]: value }));
    return choiceRow(
      title,
      option.keywords.map((value) => ({
        text: ui.localize(value),
        selected: value === current,
        choose: () => choose({ [name]: value }),
      })),
    );
  }

  /** The button that has the focus when the menu opens never ends a game. */
  #renderFooter(): Content {
    const { settings, session, commands, ui } = this.#dependencies;
    const { status, driver, match } = session;
    const waits = this.#choices.pending.length > 0;
    const goOn = (): void => {
      ui.dialogs.close();
      if (driver.interactive && match.game.realTime && status !== 'over') commands.send('confirm');
    };
    const name = status === 'ready' ? 'play' : status === 'over' ? 'back' : 'resume';
    const restart = settings.allows('restart') && status !== 'ready' ? this.#renderCommand('restart') : null;
    return [
      waits ? ui.widgets.button('new-game', () => this.#startNewGame(), { primary: true }) : restart,
      ui.widgets.button(name, goOn, { primary: !waits }),
    ];
  }
}
