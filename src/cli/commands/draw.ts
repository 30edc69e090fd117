import { numberOption } from '../../core/options.js';
import { MAX_DURATION_MS } from '../../core/recording.js';
import { SVG_OPTIONS, type SvgOptions } from '../../svg/options.js';
import { toSvg } from '../../svg/picture.js';
import { readPicture } from '../../svg/read-picture.js';
import { EXIT, type Arguments, type Command } from '../command.js';
import { ENCODING_FLAG, inFile, textReader } from '../files.js';
import { readGameName } from '../game-options.js';
import { print, printJson } from '../output.js';
import { RED_FLAG } from '../puzzles.js';

function readSvgOptions(args: Arguments): Required<SvgOptions> {
  const game = args.text('game');
  const seconds = args.read('time', numberOption(null, 0, MAX_DURATION_MS / 1000));
  return {
    game: game === undefined ? null : readGameName(game),
    theme: args.read('theme', SVG_OPTIONS.theme),
    cellSize: args.read('cell-size', SVG_OPTIONS.cellSize),
    page: args.read('page', SVG_OPTIONS.page),
    level: args.read('level', SVG_OPTIONS.level),
    timeMs: seconds === null ? null : Math.round(1000 * seconds),
    showIds: args.has('show-ids'),
    red: args.read('red', SVG_OPTIONS.red),
    description: args.read('description', SVG_OPTIONS.description),
  };
}

async function run(args: Arguments): Promise<number> {
  const options = readSvgOptions(args);
  const readText = textReader(args);
  const [path] = args.operands;
  const picture = await inFile(path, async () => readPicture(await readText(path), options));
  const svg = toSvg(picture, options);
  if (args.has('json')) await printJson({ svg, description: options.description ?? picture.description });
  else await print(svg);
  return EXIT.yes;
}

export const draw: Command = {
  summary: 'Draw a board, a fumen or a moment of a recording as SVG',
  operands: 'FILE',
  minOperands: 1,
  maxOperands: 1,
  details: 'The file holds a board of any game, a pack of puzzles, a fumen or a recording.',
  flags: {
    game: { value: 'NAME', help: 'snake, tetris or traffic-jam, for a board that could be of several' },
    theme: { value: 'NAME', help: 'light (the default), dark or print' },
    'cell-size': { value: 'PX', help: 'Default 20 in Snake, 24 in Tetris and 56 in Traffic Jam' },
    page: { value: 'N', help: 'The page of a fumen. Default 1' },
    level: { value: 'N', help: 'The puzzle of a pack. Default 1' },
    time: { value: 'SECONDS', help: 'The moment of a recording. By default, its end' },
    'show-ids': { help: "Put the vehicles' letters on them" },
    description: { value: 'TEXT', help: 'What a screen reader says, in place of the English description' },
    red: RED_FLAG,
    encoding: ENCODING_FLAG,
    json: { help: 'Print { svg, description }' },
  },
  examples: [
    'week-3.txt --level 2 --show-ids > puzzle.svg',
    'run.json --time 12.5 --theme dark > moment.svg',
  ],
  run,
};
