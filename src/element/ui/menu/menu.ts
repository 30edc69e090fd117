import { html } from 'lit';
import type { Values } from '../../../core/options.js';
import type { Dialog } from '../dialogs.js';
import type { Labels } from '../labels.js';
import type { Content } from '../widgets.js';
import type { Parts } from '../../definition.js';
import { muteButton } from '../mute-button.js';
import { attributeName } from '../../settings/settings.js';
import { Choices } from './choices.js';
import { field, heading, line, stepField } from './fields.js';
import { MENU_LABELS } from './labels.js';
import { rebinding } from './rebinding.js';

export { menuStyles } from './styles.js';

/** Pauses the game and shows the menu. */
export function openMenu(parts: Parts): void {
  const { settings, session, dealer, commands, chrome, view, choose } = parts;
  const { say, widgets, dialogs } = chrome;
  const { table } = settings;
  const choices = new Choices(parts);
  const keys = rebinding(parts, text);
  const { host } = parts.presence;
  const { trial } = view;

  /** The menu's English comes with the menu. */
  function text(name: string): string {
    const label = attributeName(name);
    return say(label) === label ? (((MENU_LABELS as Labels)[label] as string) ?? label) : say(label);
  }

  function apply(): void {
    const waiting = choices.waiting;
    // A new speed would reach the game in progress, and take it out of the bests.
    if (session.unfinished && waiting.every((name) => table[name].live)) dealer.deal();
    choose(choices.take());
  }

  function pick(choice: Values): string | void {
    if (!choices.accepts(choice)) return text('refused');
    choices.add(choice);
    if (!session.unfinished) apply();
    // A new game closes every dialog, and one that has to be generated comes later.
    dialogs.show({ ...dialog, stays: session.origin === 'stand-in' });
  }

  /** A row of buttons, of which the one in force is down. */
  function chips(
    name: string,
    alternatives: Values[],
    values: Values,
    set: (choice: Values) => unknown,
  ): Content {
    const buttons = alternatives.map((choice) => {
      const { [name]: value, cols, rows } = choice;
      const [shown, pressed] = cols
        ? [`${cols}×${rows}`, cols === values.cols && rows === values.rows]
        : [
            typeof value === 'number'
              ? `${value.toLocaleString(say.language())}×`
              : text(`${value ?? 'none'}`),
            value === values[name],
          ];
      return widgets.button('choice', () => pressed || set(choice), { text: shown, pressed });
    });
    return line(text(name), buttons);
  }

  function choiceRow(name: string): Content {
    const { values } = choices;
    const alternatives = choices.alternatives(name);
    if (alternatives) {
      const shown = { ...values, skill: choices.resolve({})?.skill };
      return choices.differ(alternatives) ? chips(name, alternatives, shown, pick) : null;
    }
    const option = { ...table[name] };
    // Each rule set has its own number of levels.
    if (name === 'level') while (!choices.accepts({ level: option.max })) (option.max as number)--;
    const ends = option.fallback === false ? [false, true] : name === 'level' && [1, option.max];
    if (ends && !choices.differ(ends.map((end) => ({ [name]: end })))) return null;
    return field(text(name), option, values[name], (value) => pick({ [name]: value }));
  }

  function settingRow(name: string): Content {
    const { keywords } = table[name];
    return keywords
      ? chips(
          name,
          keywords.map((keyword) => ({ [name]: keyword })),
          settings.values,
          choose,
        )
      : field(text(name), table[name], settings.values[name], (value) => choose({ [name]: value }));
  }

  function action(name: string, offered: unknown, label = name): Content {
    const run = (): void => {
      dialogs.close();
      commands.send(name);
    };
    return offered ? widgets.button(name, run, { text: say(label) }) : null;
  }

  function render(): Content {
    const mayRestart = settings.allows('restart');
    const waits = choices.waiting.length > 0;
    const personal = [
      'touchControls',
      'leftHanded',
      ...(table.das ? ['hideGhost', 'das', 'arr', 'sdf'] : []),
    ];
    const sheet = html`<div class="tray"><div class="sheet" part="menu-sheet">
      ${mayRestart || session.status === 'ready' ? choices.names.map(choiceRow) : null}
      <div class="line">
        ${action('restart', mayRestart && session.status !== 'ready')}
        ${action('previous', mayRestart && dealer.previous)}
        ${action(
          'fullscreen',
          settings.allows('fullscreen'),
          host.matches(':fullscreen, [data-fullscreen]') ? 'exit-fullscreen' : 'fullscreen',
        )}
        ${muteButton(parts)}
      </div>
      ${heading(text('how-to-play'))} ${view.help?.().map((name) => html`<p .textContent=${say(name)}></p>`)}
      ${heading(text('keys'))} ${keys()}
      ${heading(text('settings'))} ${personal.map(settingRow)} ${trial?.now?.render(text('try-handling'))}
    </div></div>`;
    const begin = (): void => {
      apply();
      dialogs.close();
    };
    const buttons = [
      widgets.button('close', dialogs.close, { primary: !waits }),
      waits ? widgets.button('new-game', begin, { primary: true, text: text('new-game') }) : null,
    ];
    return widgets.dialog(say('menu'), sheet, buttons, 'wide menu');
  }

  const { match, source, status, timeline } = session;
  const pauses = settings.allows('pause') && (source === 'replay' || !timeline);
  // A player against the clock says when to go on.
  const resumes = pauses && status === 'playing' && !(view.realTime && source === 'player');
  const dialog: Dialog = {
    render,
    command: 'menu',
    take: (command) => trial?.now?.take(command) || stepField(host.shadowRoot as ShadowRoot, command.nav),
    closed: () => resumes && session.match === match && session.resume('player'),
  };
  if (trial) parts.page.need(trial, chrome.invalidate);
  if (pauses) session.pause('player');
  dialogs.show({ ...dialog, focus: '.sheet :is(button, input)' });
}
