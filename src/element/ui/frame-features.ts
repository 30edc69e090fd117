import type { Feature, Parts } from '../definition.js';
import { fullscreen } from '../controllers/fullscreen.js';
import { muteButton } from './mute-button.js';

/** Keeps the frame in step with the game: where it is, whether it scrolls, and what it shows. */
function framing({ session, settings, presence, stage }: Parts): Feature {
  return {
    hear(news): void {
      const player = session.source === 'player';
      if (news === 'render') {
        const { classList } = stage.surface.frame;
        classList.toggle('left-handed', settings.values.leftHanded as boolean);
        // Or leaving the game would be a way to stop and think.
        classList.toggle('covered', player && session.status === 'paused' && !settings.allows('pause'));
      } else if (news === 'settings') stage.surface.discard();
      else if (news === 'start' || news === 'resume' || (news === 'count' && session.phase === 'counting')) {
        // A script that starts a game somewhere else must not scroll the page.
        if (player && presence.host.matches(':focus-within'))
          presence.host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      }
    },
  };
}

/** What the frame of every game does. */
export function frameFeatures(parts: Parts): Feature[] {
  return [framing(parts), fullscreen(parts), { hud: () => muteButton(parts) }];
}
