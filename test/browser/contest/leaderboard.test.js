import { expect } from '@open-wc/testing';
import { Match, trafficJam } from '../../../dist/cdn/engines.js';
import { click, press } from '../../support/input.js';
import {
  button,
  catchWarnings,
  clickButtons,
  detailsOf,
  has,
  part,
  pass,
  textOf,
  until,
} from '../harness.js';
import { network, outcome, PUZZLE, startCup, watchNetwork } from './contest.js';

const CONTEST = { game: 'traffic-jam', options: { board: PUZZLE }, period: 'day' };
const DETOURS = ['C+1', 'B+1', 'C-1', 'B-1'];
const solution = (detours) => [...Array.from({ length: detours }, (_, i) => DETOURS[i % 4]), 'B-1', 'A+4'];

let runs = 0;

/** Enters a run by another player. */
async function enter({ url }, name, moves) {
  const post = async (route, init) =>
    (await fetch(`${url}/contests/cup/${route}`, { method: 'POST', ...init })).json();
  const { ticket, player, options } = await post('tickets');
  const match = new Match(trafficJam, options);
  runs++;
  for (const move of moves) {
    match.input(move);
    match.advance(runs);
  }
  const body = JSON.stringify({ ticket, name, recording: match.recording });
  expect((await post('entries', { body, headers: { authorization: `Bearer ${player}` } })).rank).to.be.above(
    0,
  );
}

const rowsOf = (board) =>
  [...board.shadowRoot.querySelectorAll('tbody tr')].map(({ cells }) =>
    [0, 1, 2].map((i) => textOf(cells[i])).join(' '),
  );

beforeEach(watchNetwork);

describe('<arcade-leaderboard>', () => {
  it('shows the top, names as text, and the player’s own place as soon as they have one', async () => {
    const cup = await startCup(CONTEST);
    await enter(cup, '<b>Ada', solution(0));
    await enter(cup, 'Bo', solution(0));
    await enter(cup, 'Cy', solution(0));
    await enter(cup, 'Di', solution(0));
    const board = await cup.board('limit="2"');
    expect(rowsOf(board)).to.eql(['1 <b>Ada 2', '1 Bo 2']);
    expect(textOf(board, 'next-period')).to.match(/^Next round in \d/);
    expect(textOf(part(board, 'table').tHead)).to.equal('Rank Player Moves');
    await expect(board).to.be.accessible();

    const game = await cup.game();
    for (const move of solution(1)) game.input(move);
    await outcome(game);
    await until(() => has(board, 'own'));
    expect(rowsOf(board)).to.eql(['1 <b>Ada 2', '1 Bo 2', '1 Cy 2', '1 Di 2', '5 Anonymous You 3']);

    part(board, 'own').scrollIntoView();
    await clickButtons(board, 'remove-entry', 'ok');
    await until(() => !has(board, 'own'));
    expect(textOf(board, 'frame')).to.include('4 players');
  });

  it('replays a run in a dialog, and tells the page nothing of that game', async () => {
    const cup = await startCup(CONTEST);
    await enter(cup, 'Ada', solution(1));
    const board = await cup.board();
    const steps = detailsOf(board, 'game-step');
    const viewer = () => board.shadowRoot.querySelector('traffic-jam');
    await click(button(board, 'watch'));
    await until(() => viewer()?.status === 'over');
    expect([viewer().score, steps.length]).to.eql([3, 0]);
    await clickButtons(viewer(), 'close');
    await until(() => !viewer());
    await press('Enter');
    await until(viewer);
    await clickButtons(board, 'close');
    await until(() => !viewer());
    expect(board.shadowRoot.activeElement?.ariaLabel).to.equal('Watch the run of Ada');
  });

  it('says when it is empty or out of reach, and catches up by itself', async () => {
    const warnings = catchWarnings();
    const cup = await startCup(CONTEST);
    await pass(0);
    network.down = true;
    const board = await cup.board(`limit="0" labels='{"leaderboard":"Hall of fame"}'`);
    expect([textOf(board, 'heading'), board.limit]).to.eql(['Hall of fame', 1]);
    expect(textOf(board, 'message')).to.include('The contest cannot be reached');
    expect(warnings.join()).to.match(/limit must be.*No contest server answers/);
    network.down = false;
    await clickButtons(board, 'retry');
    await until(() => textOf(board, 'message') === 'No entries yet');
    await enter(cup, 'Ada', solution(0));
    await pass(30_000);
    await until(() => rowsOf(board).length);
    await cup.skip(86_400_000);
    await board.refresh();
    await until(() => !rowsOf(board).length);
    board.period = 'previous';
    await until(() => rowsOf(board).length);
  });
});
