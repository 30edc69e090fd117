import { draftOf } from '../games/traffic-jam/editor/draft.js';
import { BoardDescriber } from '../games/traffic-jam/element/describe-board.js';
import { TRAFFIC_LABELS } from '../games/traffic-jam/element/labels.js';
import {
  KERB,
  paintBoard,
  paintPlacedVehicle,
  TRAFFIC_COLORS,
} from '../games/traffic-jam/element/painter.js';
import type { Puzzle } from '../games/traffic-jam/index.js';
import { inEnglish } from './english.js';
import type { Picture } from './picture.js';

const localize = inEnglish(TRAFFIC_LABELS);

export function puzzlePicture(puzzle: Puzzle, showIds: boolean): Picture {
  const board = draftOf(puzzle);
  return {
    name: TRAFFIC_LABELS.name,
    description: new BoardDescriber(localize, board).overview(),
    colors: TRAFFIC_COLORS,
    size: { width: board.cols + 2 * KERB, height: board.rows + 2 * KERB, left: KERB, top: KERB },
    cellSize: 56,
    paint(brush) {
      paintBoard(brush, board);
      board.vehicles.forEach((vehicle, index) =>
        paintPlacedVehicle(brush, vehicle, index ? null : board.exit, showIds),
      );
    },
  };
}
