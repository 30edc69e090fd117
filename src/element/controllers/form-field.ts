import { formatRecording } from '../../core/playback.js';
import type { Feature, Parts } from '../definition.js';

/** Makes the element a form field, and tells CSS its status. */
export function formField(
  { settings, session, dealer, presence, stage, chrome }: Parts,
  internals: ElementInternals,
  mustWin: boolean,
): Feature {
  /** A replay or autoplay does not take the player's own run out of the form. */
  const played = (): typeof dealer.previous =>
    session.source === 'player' ? session.match : dealer.previous;

  /** The line is written only when the form asks, since writing it costs as much as the game is long. */
  function submit({ target, formData }: FormDataEvent): void {
    const name = settings.values.name as string;
    if (!name || target !== internals.form || presence.host.matches(':disabled')) return;
    session.catchUp();
    const recording = played()?.recording;
    formData.append(name, recording ? formatRecording(recording) : '');
  }

  return {
    hear(news): void {
      if (news === 'connect') presence.listen(presence.host.getRootNode(), 'formdata', submit, true);
      if (news === 'move' || news === 'wait' || news === 'step' || news === 'score') return;
      const match = played();
      const toWin = mustWin || match?.engine.goal;
      const valueMissing = !!settings.values.required && !(toWin ? match?.result?.won : match?.result);
      const message = valueMissing ? chrome.say(toWin ? 'must-win' : 'must-finish') : '';
      internals.setValidity({ valueMissing }, message, stage.surface.canvas ?? undefined);
      try {
        if (internals.states.has(session.status)) return;
        internals.states.clear();
        internals.states.add(session.status);
      } catch {
        // Browsers from before 2024 have no custom states, or only those that begin with two dashes.
      }
    },
  };
}
