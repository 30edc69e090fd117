import type { Feature, News, Parts } from '../shell/definition.js';
import { Late } from '../shell/late.js';

type Maker<Own, Rest extends unknown[], Made = Feature> = (parts: Own, ...rest: Rest) => Made;

/** News after which a feature may be wanted, and a fetch that has failed is worth another try. */
const OCCASIONS: News[] = ['open', 'start', 'resume', 'over', 'seek', 'settings', 'focus', 'pad'];

export function hasBegun({ session }: Parts<unknown, unknown>): boolean {
  return session.status !== 'ready';
}

/** What it makes holds a feature's place in the stack, fetches the feature once that is wanted, and turns into it. */
export function standIn<Own extends Parts<unknown, unknown>, Rest extends unknown[]>(
  fetch: () => Promise<Maker<Own, Rest>>,
  wanted: NoInfer<Maker<Own, Rest, unknown>>,
): Maker<Own, Rest> {
  const late = new Late(fetch);

  return (parts, ...rest) => {
    if (late.now) return late.now(parts, ...rest);
    const { session, stage, chrome, page } = parts;
    const feature: Feature = { hear };
    let fetching = false;

    function hear(news: News): void {
      if (fetching || !OCCASIONS.includes(news) || !wanted(parts, ...rest)) return;
      if (late.now) return arrive(late.now);
      fetching = true;
      void late
        .load()
        .then(arrive, page.report)
        .finally(() => (fetching = false));
    }

    function arrive(make: Maker<Own, Rest>): void {
      Object.assign(feature, { hear: undefined }, make(parts, ...rest));
      // It catches up on the game, which may even have ended meanwhile.
      feature.hear?.('open');
      if (session.status === 'over') feature.hear?.('over');
      chrome.invalidate();
      stage.reschedule();
    }

    return feature;
  };
}
