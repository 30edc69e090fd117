import { expect } from '@open-wc/testing';
import { followPlan, planGame } from '../../../bench/autopilot.mjs';
import { formatRecording, Match, tetris } from '../../../dist/cdn/engines.js';
import { useFakeClock } from '../../support/clock.js';
import { click, press } from '../../support/input.js';
import { until } from '../harness.js';
import { nextEvent, reload, violations, visit } from './site.js';

const RUNS_KEY = 'arcade-elements-demo:daily-runs';
const DAY_MS = 86_400_000;

/** Ends a game on the page in the way that `play` chooses, and returns its result. */
async function finish({ $ }, play) {
  const game = $('#game');
  game.scrollIntoView();
  const over = nextEvent(game, 'game-over');
  play(game);
  return (await over).detail;
}

/** The autopilot's run, in a share of its time, up to the last tap. The page's game then makes that one. */
const sprint = (share) => (game) => {
  const { options } = game.recording;
  const taps = planGame(tetris, options).map(([ms, action]) => [Math.floor(ms * share), action]);
  game.restore(followPlan(tetris, options, taps.slice(0, -1)).recording);
  game.resume();
  game.input(taps.at(-1)[1]);
};

function topOut(game) {
  if (game.status === 'over') game.restart();
  game.start();
  game.resume();
  while (game.status !== 'over') game.input('hard-drop');
}

function lostRun(seed, mode = 'sprint') {
  const match = new Match(tetris, { rules: 'modern', mode, seed });
  while (match.status !== 'over') match.input('hard-drop');
  return match.recording;
}

const dateOf = (ms) => new Date(ms).toISOString().slice(0, 10);
const times = ({ $$ }) => $$('#runs td:first-child').map(({ textContent }) => textContent);
const asMs = (time) =>
  Math.round(time.split(':').reduce((minutes, seconds) => 60 * minutes + Number(seconds)) * 1000);

describe('the daily sprint', () => {
  it('deals the sprint of the date that it shows', async () => {
    const { $ } = await visit('daily.html');
    expect($('#day').textContent).to.match(/^\d{4}-\d\d-\d\d$/);
    expect($('#game').recording.options).to.include({ mode: 'sprint', seed: $('#day').textContent });
  });

  it('ranks the runs, keeps them for the next visit and replays the best', async () => {
    const first = await visit('daily.html');
    await finish(first, topOut);
    expect(first.$('#best').textContent).to.equal('None yet');
    const fast = await finish(first, sprint(0.5));
    const slow = await finish(first, sprint(1));
    expect([fast.won, slow.won]).to.eql([true, true]);
    first.frame.hidden = true;

    const page = await visit('daily.html');
    const [best, second, third] = times(page);
    expect([asMs(best), asMs(second), third]).to.eql([fast.durationMs, slow.durationMs, 'Topped out']);
    expect(page.$('#best').textContent).to.equal(best);
    expect(await violations(page)).to.eql([]);

    const [{ detail }] = await Promise.all([
      nextEvent(page.$('#game'), 'game-step'),
      click(page.$('#runs button')),
    ]);
    expect(detail.source).to.equal('replay');
  });

  it('replays the run that has just ended, and does not count it twice', async () => {
    const page = await visit('daily.html');
    await finish(page, topOut);
    const replay = await finish(page, () => page.$('#runs button').click());
    expect(replay.source).to.equal('replay');
    expect(times(page)).to.eql(['Topped out']);
  });

  it('lists runs that were stored as JSON', async () => {
    localStorage.setItem(RUNS_KEY, JSON.stringify([lostRun(dateOf(Date.now()))]));
    expect(times(await visit('daily.html'))).to.eql(['Topped out']);
  });

  it('ignores what is spoilt, or of another day', async () => {
    for (const stored of ['{', JSON.stringify([lostRun('2000-01-01'), null])]) {
      localStorage.setItem(RUNS_KEY, stored);
      const page = await visit('daily.html');
      expect([page.$('#best').textContent, times(page)]).to.eql(['None yet', []]);
    }
  });
});

describe('the daily sprint, left open past midnight UTC', () => {
  const dates = ({ $ }) => [$('#day').textContent, $('#game').options.seed];

  function passMidnight({ view }) {
    const clock = useFakeClock(view);
    clock.setSystemTime(clock.now + DAY_MS);
    return dateOf(clock.now);
  }

  it('deals the new day’s pieces under the new date, and keeps that run', async () => {
    const page = await visit('daily.html');
    page.$('#game').focus();
    const tomorrow = passMidnight(page);
    await press('Enter');
    expect(dates(page)).to.eql([tomorrow, tomorrow]);
    await finish(page, topOut);
    expect(times(page)).to.eql(['Topped out']);
  });

  it('counts a run in progress for the day on which it began', async () => {
    const page = await visit('daily.html');
    const [day] = dates(page);
    page.$('#game').start();
    const tomorrow = passMidnight(page);
    await finish(page, topOut);
    expect([...dates(page), times(page)]).to.eql([day, day, ['Topped out']]);
    page.$('#game').restart();
    expect([...dates(page), times(page)]).to.eql([tomorrow, tomorrow, []]);
  });
});

describe('a challenge to the daily sprint', () => {
  it('is a link from the end of a run, which has a friend race that run', async () => {
    const page = await visit('daily.html');
    let copied;
    page.view.navigator.clipboard.writeText = async (text) => (copied = text);
    await finish(page, sprint(1));
    page.$('#share-last').click();
    await until(() => page.$('#share-last').textContent === 'Copied');
    expect(new URL(copied).hash).to.equal(`#race=${formatRecording(page.$('#game').recording)}`);
    expect(page.sample('link')).to.equal(copied);
    const [time] = times(page);
    page.frame.hidden = true;
    localStorage.clear();

    const friend = await visit(`daily.html${new URL(copied).hash}`);
    const game = friend.$('#game');
    expect(friend.$('#rival-run').textContent).to.equal(`forty lines in ${time}, with the pieces of today`);
    expect(await violations(friend)).to.eql([]);
    game.scrollIntoView();
    game.start();
    await until(() => game.state.rival.pieces > 0);
    await finish(friend, topOut);
    expect(times(friend)).to.eql(['Topped out']);
  });

  it('from another day has that day’s pieces and date, and survives a reload in mid-race', async () => {
    const page = await visit(`daily.html#race=${formatRecording(lostRun('2000-01-01'))}`);
    expect([page.$('#day').textContent, page.$('#game').options.seed]).to.eql(['2000-01-01', '2000-01-01']);
    page.$('#game').start();
    page.$('#game').input('hard-drop');
    const { $ } = await reload(page);
    expect([$('#game').state.pieces, !!$('#game').state.rival]).to.eql([1, true]);
  });

  it('says so when it is cut off, spoilt or of another game, and deals today’s sprint', async () => {
    const line = formatRecording(lostRun('2000-01-01'));
    const other = formatRecording(lostRun('2000-01-01', 'ultra'));
    const { $, view } = await visit('daily.html');
    expect($('#bad-link').hidden).to.equal(true);
    for (const hash of [
      `#race=${line.slice(0, -1)}`,
      `#race=${line.slice(0, 30)}x${line.slice(30)}`,
      `#race=${other}`,
      '#ra',
    ]) {
      await Promise.all([nextEvent(view, 'hashchange'), (view.location.hash = hash)]);
      expect([$('#bad-link').hidden, $('#challenge').hidden, $('#game').state.rival]).to.eql([
        false,
        true,
        undefined,
      ]);
    }
  });
});
