// Works out what a text holds, and makes its picture. The readers are those of the elements.
import { GameError, quote } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { Match } from '../core/match.js';
import { optionError } from '../core/options.js';
import { Playback } from '../core/playback.js';
import { looksLikeRecording, readRecording } from '../core/read-recording.js';
import { snake } from '../games/snake/index.js';
import { isFumen } from '../games/tetris/formats/board.js';
import { tetris } from '../games/tetris/index.js';
import { parsePuzzles, trafficJam } from '../games/traffic-jam/index.js';
import { levelError } from '../games/traffic-jam/rules/game.js';
import type { SvgOptions } from './options.js';
import type { Picture } from './picture.js';
import { snakePicture } from './snake.js';
import { diagramPicture, tetrisPicture } from './tetris.js';
import { puzzlePicture } from './traffic-jam.js';

type Options = Required<SvgOptions>;
type GameName = NonNullable<Options['game']>;

const BOARD_READERS: Record<GameName, (text: string, options: Options) => Picture> = {
  'snake-game'(text) {
    const match = new Match(snake, { rules: 'modern', board: text });
    return snakePicture(match.liveState, match.options);
  },
  'tetris-game': (text, { page }) => diagramPicture(text, page ?? 1),
  'traffic-jam'(text, { level, red, showIds }) {
    const pack = parsePuzzles(text, { red: red ?? undefined });
    const puzzle = pack[(level ?? 1) - 1];
    if (!puzzle) throw levelError(level!, pack.length);
    return puzzlePicture(puzzle, showIds);
  },
};

/** An option that has no effect is a mistake, and the picture would not be the one that was meant. */
function refuse(options: Options, name: keyof Options, purpose: string): void {
  if (options[name] !== null) throw new GameError('bad-option', `${purpose}, and this is none`);
}

function recordingPicture(text: string, { game, timeMs, showIds }: Options): Picture {
  const recording = readRecording(text);
  const { durationMs } = recording;
  if (timeMs !== null && timeMs > durationMs) {
    throw optionError('The time', `must be at most ${durationMs} ms, the length of the recording`, timeMs);
  }
  const play = <Options, State, Action, Live, Event>(
    rules: Game<Options, State, Action, Live, Event>,
  ): Match<Options, State, Action, Live, Event> =>
    new Playback(rules, recording).playTo(timeMs ?? durationMs).match;

  switch (game ?? recording.game) {
    case 'snake-game': {
      const { liveState, options } = play(snake);
      return snakePicture(liveState, options);
    }
    case 'tetris-game':
      return tetrisPicture(play(tetris).liveState);
    case 'traffic-jam':
      return puzzlePicture(play(trafficJam).liveState.puzzle, showIds);
    default:
      throw new GameError(
        'bad-recording',
        `The recording is of ${quote(recording.game)}, which has no picture`,
      );
  }
}

function isBoardOf(game: GameName, text: string, options: Options): boolean {
  try {
    BOARD_READERS[game](text, { ...options, page: null, level: null });
    return true;
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
}

/** The game whose reader takes a text. If none does, it is the one whose error will be of most use. */
function findGame(text: string, options: Options): GameName {
  if (isFumen(text)) return 'tetris-game';
  const games = (Object.keys(BOARD_READERS) as GameName[]).filter((game) => isBoardOf(game, text, options));
  if (games.length > 1) {
    throw new GameError('bad-board', `The board could be of ${games.join(' or ')}. Say which game it is for`);
  }
  if (games.length) return games[0];
  if (/^[\s/.#-]*$/.test(text)) return 'snake-game';
  return /^[\s/._#XIJLOSTZ]*$/i.test(text) ? 'tetris-game' : 'traffic-jam';
}

export function readPicture(text: string, options: Options): Picture {
  if (!text.trim()) throw new GameError('bad-board', 'The text is empty');
  const kind = looksLikeRecording(text) ? 'recording' : (options.game ?? findGame(text, options));
  if (kind !== 'recording') refuse(options, 'timeMs', 'A time needs a recording');
  if (kind !== 'tetris-game') refuse(options, 'page', 'A page needs a fumen');
  if (kind !== 'traffic-jam') refuse(options, 'level', 'A level needs a pack of puzzles');
  return kind === 'recording' ? recordingPicture(text, options) : BOARD_READERS[kind](text, options);
}
