import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Records } from '../../../element/storage/records.js';
import type { EndCard } from '../../../element/ui/end-card.js';
import { note, type Content } from '../../../element/ui/widgets.js';
import type { TrafficContext } from './context.js';
import { MAX_STARS, starsFor } from './stars.js';

/** The stylesheet lets them appear one after another. */
function renderStars({ session, solver, ui }: TrafficContext): Content {
  const count = starsFor(session.match, solver.verdict);
  const stars = Array.from(
    { length: MAX_STARS },
    (_, i) =>
      html`<span class=${classMap({ earned: i < count })} .textContent=${i < count ? '★' : '☆'}></span>`,
  );
  return html`<p class="stars" part="stars" role="img" aria-label=${ui.localize('stars', { count })}>${stars}</p>`;
}

/** How the whole pack stands, after its last puzzle. */
function renderPackEnding({ puzzles, stars, ui }: TrafficContext): Content {
  const { count } = puzzles.levels;
  const earned = Array.from({ length: count }, (_, i) => stars.atLevel(i + 1));
  const solved = earned.filter(Boolean).length;
  const total = earned.reduce((sum, it) => sum + it, 0);
  const fraction = (part: number, whole: number): string =>
    `${ui.localize.number(part)}/${ui.localize.number(whole)}`;
  return html`<div class="ending" part="pack-ending">
    <p class="title" .textContent=${ui.localize(solved === count ? 'pack-complete' : 'pack-end')}></p>
    ${ui.widgets.figures({ solved: fraction(solved, count), 'all-stars': fraction(total, MAX_STARS * count) })}
  </div>`;
}

function renderResult(context: TrafficContext, endCard: EndCard, records: Records): Content {
  const { session, solver, puzzles, ui } = context;
  const { localize } = ui;
  const { verdict, par } = solver;
  const { match, driver } = session;
  const { best } = records;
  return [
    renderStars(context),
    verdict?.count ? note(localize(par ? 'par-was' : verdict.label, { count: verdict.count })) : null,
    match.result?.assisted ? note(localize('assisted')) : null,
    records.standing?.newBest ? endCard.renderNewBest() : best && ui.widgets.figures({ best: best.score }),
    driver.race ? ui.widgets.figures({ rival: driver.race.final.score, you: match.score }) : null,
    puzzles.showsLastLevel ? renderPackEnding(context) : null,
  ];
}

/** The card at the end of a game, which is solved or out of time. */
export function renderSolvedCard(context: TrafficContext, endCard: EndCard, records: Records): Content {
  const { settings, session, commands, puzzles, ui } = context;
  const { localize, widgets } = ui;
  const { score, result } = session.match;
  const won = !!result?.won;
  const leadsOn = won && puzzles.leadsOn;
  const showsPicker = won && puzzles.showsLastLevel && settings.allows('levels');
  const again = { primary: !leadsOn, text: localize(won ? 'play-again' : 'retry') };
  return widgets.card(
    localize(won ? 'won' : 'time-up-title', { count: score }),
    [won ? renderResult(context, endCard, records) : null, endCard.renderFooter()],
    [
      leadsOn ? widgets.button('next', () => commands.send('confirm'), { primary: true }) : null,
      settings.allows('restart') ? widgets.button('restart', () => commands.send('restart'), again) : null,
      showsPicker ? widgets.button('levels', () => commands.send('levels')) : null,
      endCard.renderOtherButtons(),
    ],
    { delayed: true, celebrates: won },
  );
}
