import type { Bots } from '../../core/game.js';
import type { Values } from '../../core/options.js';
import type { Feature, Parts } from '../definition.js';
import type { Late } from '../late.js';

/** Seats the bots that a match needs. If they could not be fetched, each start and each resume tries again. */
export function seatBots({ session, stage, page }: Parts, bots?: Late<{ bots: Bots<Values> }>): Feature {
  return {
    hear(news): void {
      const { match, source } = session;
      if (!bots || !['open', 'start', 'resume'].includes(news) || source === 'replay' || !match.lacksBots)
        return;
      page.need(bots, (module) => {
        if (match.lacksBots) match.seat(module.bots);
        stage.reschedule();
      });
    },
  };
}
