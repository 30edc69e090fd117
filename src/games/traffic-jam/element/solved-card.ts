import { html } from 'lit';
import type { Content } from '../../../element/ui/widgets.js';
import type { Feature } from '../../../element/definition.js';
import { newBestBadge, note, replayButton } from '../../../element/ui/end-widgets.js';
import type { TrafficParts } from './parts.js';
import { starsFor } from './stars.js';

function summary(parts: TrafficParts): Content {
  const { say, widgets } = parts.chrome;
  const { newBest, best } = parts.keeper;
  const { match } = parts.session;
  const { survey } = parts.analysis;
  const stars = starsFor(match, survey);
  return [
    html`<p class="stars" part="stars" role="img" aria-label=${say('stars', { count: stars })}
      .textContent=${'★'.repeat(stars).padEnd(3, '☆')}></p>`,
    survey?.count ? note(say(parts.analysis.par ? 'par-was' : survey.label, { count: survey.count })) : null,
    match.result?.assisted ? note(say('assisted')) : null,
    newBest ? newBestBadge(parts) : best && widgets.stats({ best: best.score }),
  ];
}

/** The card at the end of a game, which is solved or out of time. */
export function solvedCard(parts: TrafficParts): Feature {
  const { settings, session, commands, workshop } = parts;
  const { say, widgets } = parts.chrome;
  return {
    card(): Content {
      const { score, result } = session.match;
      if (!result || session.source !== 'player' || session.timeline) return null;
      const leadsOn = result.won && workshop.levels.hasNext;
      return widgets.dialog(
        say(result.won ? 'won' : 'time-up-title', { count: score }),
        [result.won ? summary(parts) : null, html`<slot name="game-over"></slot>`],
        [
          leadsOn ? widgets.button('next', () => commands.send('confirm'), { primary: true }) : null,
          settings.allows('restart')
            ? widgets.button('restart', () => commands.send('restart'), { primary: !leadsOn })
            : null,
          replayButton(parts),
        ],
        'late',
      );
    },
  };
}
