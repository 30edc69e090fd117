import { availableParallelism, constants } from 'node:os';
import { textOption, wholeOption } from '../../core/options.js';
import { EXIT, InputError, type Arguments, type Command } from '../command.js';
import { OPTION_FLAG, readGameName } from '../game-options.js';
import { print, printError, printJson, showProgress } from '../output.js';
import { printable } from '../table.js';
import { readEntrants } from '../tournament/entrants.js';
import { playAll } from '../tournament/pool.js';
import { RecordingFolder } from '../tournament/recordings.js';
import { formatReport, makeReport, type SavedGame } from '../tournament/report.js';
import { DEFAULTS, readSettings } from '../tournament/settings.js';
import { schedule } from '../tournament/standings.js';

const DEFAULT_GAMES = 20;
const MAX_GAMES_IN_ALL = 1_000_000;

async function run(args: Arguments): Promise<number> {
  const [gameName, ...botNames] = args.operands;
  const game = readGameName(gameName);
  if (game === 'traffic-jam') throw new InputError('A tournament needs a game for two: snake or tetris');
  const entrants = readEntrants(botNames, game);
  const settings = readSettings(args, game, entrants);
  const pairs = (entrants.length * (entrants.length - 1)) / 2;
  const gamesAPair = args.read(
    'games',
    wholeOption<number>(DEFAULT_GAMES, 2, Math.floor(MAX_GAMES_IN_ALL / pairs)),
  );
  if (gamesAPair % 2) throw new InputError('--games must be even, since each seed is played from both sides');
  const jobs = args.read('jobs', wholeOption<number>(availableParallelism(), 1, 1024));
  const seed = args.read('seed', textOption('tournament', 180));

  const pairings = schedule(entrants, seed, gamesAPair);
  const folder = new RecordingFolder(args.text('out'), pairings.length);
  const games: SavedGame[] = [];
  const ticker = setInterval(
    () => showProgress(`Played ${games.length} of ${pairings.length} games`),
    200,
  ).unref();
  const signal = await playAll(pairings, settings, jobs, (pairing, { recording, ...outcome }) => {
    games.push({ ...pairing, ...outcome, file: recording && folder.save(pairing, recording) });
  }).finally(() => clearInterval(ticker));

  const report = makeReport(
    entrants,
    games.sort((a, b) => a.number - b.number),
  );
  if (args.has('json')) await printJson({ game, options: settings.options, ...report });
  else if (games.length)
    await print(`${formatReport(report)}\n\nThe recordings are in ${printable(folder.path)}`);
  if (!signal) return EXIT.yes;
  printError(`Stopped after ${games.length} of ${pairings.length} games`);
  // As a shell reports a program that a signal has ended.
  return 128 + constants.signals[signal];
}

export const tournament: Command = {
  summary: 'Play bots against each other, at Snake or Tetris',
  operands: 'GAME BOT BOT...',
  minOperands: 3,
  details: [
    'GAME is snake or tetris. Every pair plays the same seeds, from both sides. A BOT is one of:',
    '  easy, medium, hard, expert  A built-in skill',
    '  bot.js                      A module whose default export turns a state into actions',
    '  "./bot --flag"              For Tetris, a command that speaks the Tetris Bot Protocol',
    '  http://localhost:8000       For Snake, a Battlesnake server',
    'A bot that crashes, hangs or makes an illegal move loses that game.',
    'Modules and commands run with your rights. There is no sandbox.',
  ].join('\n'),
  flags: {
    games: { value: 'N', help: `Games for each pair, an even number. Default ${DEFAULT_GAMES}` },
    seed: { value: 'TEXT', help: 'Another seed gives other games' },
    option: OPTION_FLAG,
    out: { value: 'FOLDER', help: 'Where the recordings go. Default tournament-1, or the next free number' },
    jobs: { value: 'N', help: 'Games at once. By default, one for each core' },
    timeout: { value: 'MS', help: `The time for each answer of a bot. Default ${DEFAULTS.timeoutMs}` },
    think: { value: 'MS', help: `How long a command thinks before each piece. Default ${DEFAULTS.thinkMs}` },
    pps: { value: 'N', help: `Pieces a second for modules and commands. Default ${DEFAULTS.piecesASecond}` },
    verbose: { help: 'Show what the bots print, on standard error' },
    json: { help: 'Print { game, options, standings, pairs, games }' },
  },
  examples: [
    'snake hard bots/*.js http://localhost:8000',
    'tetris expert ./cold-clear-2 --think 100 --games 50',
  ],
  run,
};
