import { html } from 'lit';
import { TUNES } from './tunes.js';
import type { Feature, Parts } from '../definition.js';
import { reducedMotion } from '../canvas/motion.js';

/** Flashes a new level over the board, along with whatever `praise` says of the step. */
export function callOuts({ session, stage, chrome }: Parts, praise = (): string[] => []): Feature {
  let level = 0;
  let flash: Animation | undefined;

  function callOut(text: string): void {
    const line = stage.surface.canvas?.parentNode?.querySelector('.call-out');
    if (!line || reducedMotion()) return;
    line.textContent = text;
    flash?.cancel();
    flash = line.animate({ opacity: [0, 1, 1, 1, 1, 0], translate: ['0 8px', '0 -8px'] }, 1100);
    flash.onfinish = (): void => line.replaceChildren();
  }

  return {
    hear(news): void {
      if (news === 'step') {
        const lines = praise();
        if (session.engine.level > level) {
          lines.push(chrome.say('level-reached', { count: session.engine.level }));
          chrome.announce(lines[lines.length - 1]);
          chrome.chime(TUNES.level);
        }
        if (lines.length) callOut(lines.join('\n'));
      } else if (news === 'open' || news === 'seek') flash?.finish();
      else return;
      level = session.engine.level;
    },
    overlay: () => html`<div class="decor" aria-hidden="true"><p class="call-out" part="call-out"></p></div>`,
  };
}
