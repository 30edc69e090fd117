import type { Commands } from '../input/commands.js';
import type { Buttons } from './buttons.js';
import { headingOf, okText } from './headings.js';
import type { Ui } from './ui.js';
import type { Content } from './widgets.js';

export function renderPauseCard(
  { localize, widgets }: Ui,
  commands: Commands,
  buttons: Buttons,
  asksQuestion: boolean,
  body: Content,
): Content {
  const resume = widgets.button('ok', () => commands.send('confirm'), {
    primary: true,
    text: okText('resume', localize),
  });
  // The menu's button is here too, where a gamepad can reach it.
  return widgets.card(headingOf('pause', localize, asksQuestion), body, [resume, buttons.menu()]);
}
