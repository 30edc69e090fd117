import type { Cell } from '../../../core/cell.js';
import { occupantAt, type Draft, type Sketch } from '../editor/draft.js';
import { exitAxis, goalOf, roomAhead, type Move, type Vehicle } from '../rules/puzzle.js';
import type { BasicBrush } from '../../../element/canvas/basic-brush.js';
import type { Brush } from '../../../element/canvas/brush.js';
import type { Colors } from '../../../element/canvas/palette.js';
import type { VehicleAnimator } from './vehicle-animator.js';
import type { BoardInteraction } from './board-interaction.js';
import { colorOfId, paintVehicle } from './vehicle-art.js';

/** Most printers have no colour. So on paper the board is white, and the red car is the only dark vehicle. */
export const TRAFFIC_COLORS: Colors = {
  board: ['light-dark(#566178, #272e40)', 'Canvas', '#fff'],
  grid: ['#ffffff38', 'GrayText', '#7c879c'],
  wall: ['light-dark(#cdd7e8, #55627f)', 'GrayText', '#9aa4b8'],
  marker: ['#ffd43b', 'Highlight', '#1d2740'],
  'red-car': ['#ee3a40', 'LinkText', '#a80f18'],
  vehicle: ['transparent', 'CanvasText', '#c3cad8'],
  glass: ['#1d2740', 'Canvas'],
  stripe: ['#fff', 'Canvas'],
  'red-car-image': 'none',
  'board-image': 'none',
};

/** The width of the frame around the board, in cells. */
export const KERB = 0.3;

const DRIVE_OUT_MS = 1100;
const SHADOW = '#0a102447';
const TRANSPARENT = 'rgba(0, 0, 0, 0)';
const TURNS = { right: 0, bottom: Math.PI / 2, left: Math.PI, top: -Math.PI / 2 };

/** Everything that the painter draws. */
export interface Scene {
  board: Draft;
  interaction: BoardInteraction;
  hint: Move | null;
  showIds: boolean;
  drivesOut: boolean;
  glideMs: number;
}

/** The kerb with its gap, the tarmac with its markings, and the walls. */
export function paintBoard(brush: BasicBrush, { cols, rows, exit, lane, walls }: Draft): void {
  brush.box('wall', -1, -1, cols + 2, rows + 2);
  brush.box(SHADOW, -0.07, -0.07, cols + 0.14, rows + 0.14, 0.16);
  brush.box('board', -0.04, -0.04, cols + 0.08, rows + 0.08, 0.13);
  brush.picture('board', 0, 0, cols, rows, true);
  let crosses = '';
  for (let y = 1; y < rows; y++)
    for (let x = 1; x < cols; x++) crosses += `M${x - 0.13} ${y}h.26M${x} ${y - 0.13}v.26`;
  brush.shape('grid', crosses, 0.03);

  const edge = { right: cols, bottom: rows, left: 0, top: 0 }[exit];
  const [x, y] = exitAxis(exit) === 'x' ? [edge, lane + 0.5] : [lane + 0.5, edge];
  const paintGap = (): void => {
    brush.rounded('board', -0.1, -0.5, 1, 1, 0);
    brush.shape('grid', 'M-.72 0h.44m-.16-.16L-.28 0l-.16.16', 0.06);
    brush.shape('marker', 'M.08-.2.21 0 .08.2M.08-.52h.3M.08.52h.3', 0.075);
  };
  brush.at(x, y, paintGap, { turn: TURNS[exit] });

  for (const { x, y } of walls) {
    brush.rounded(SHADOW, x + 0.08, y + 0.15, 0.86, 0.84, 0.14);
    brush.box('wall', x + 0.07, y + 0.07, 0.86, 0.86, 0.14);
    brush.shape(SHADOW, `M${x + 0.24} ${y + 0.5}l.26-.26m-.26.52.52-.52m-.26.52.26-.26`, 0.08);
  }
}

function sizeOf({ axis, length }: Sketch): [number, number] {
  return axis === 'x' ? [length, 1] : [1, length];
}

function outline(brush: Brush, sketch: Sketch): void {
  const path = new Path2D();
  const [width, height] = sizeOf(sketch);
  path.roundRect(sketch.x + 0.02, sketch.y + 0.02, width - 0.04, height - 0.04, 0.22);
  brush.shape('marker', path, 0.06);
}

function paintBrackets(brush: Brush, { x, y }: Cell, width = 1, height = 1): void {
  const [right, bottom] = [x + width - 0.05, y + height - 0.05];
  const corners = `M${x + 0.05} ${y + 0.27}v-.22h.22M${right - 0.22} ${y + 0.05}h.22v.22M${right} ${bottom - 0.22}v.22h-.22M${x + 0.27} ${bottom}h-.22v-.22`;
  brush.shape('glass', corners, 0.11);
  brush.shape('marker', corners, 0.06);
}

/** Arrowheads on the cells that a vehicle would cover as it slides. */
function paintPath(brush: Brush, vehicle: Vehicle, by: number): void {
  const { axis, length } = vehicle;
  for (let i = 1; i <= Math.abs(by); i++) {
    const cell = { ...vehicle, [axis]: vehicle[axis] + (by > 0 ? length - 1 + i : -i) };
    const turn = (axis === 'x' ? 0 : Math.PI / 2) + (by > 0 ? 0 : Math.PI);
    brush.at(cell.x + 0.5, cell.y + 0.5, () => brush.shape('marker', 'M-.09-.18.09 0-.09.18', 0.1), { turn });
  }
}

function paintId(brush: BasicBrush, id: string, x: number, y: number): void {
  brush.disc('glass', x, y, 0.26);
  brush.text('stripe', id, x, y, 0.34, 0.44);
}

/** @param exit - For the red car, which faces it. Null for any other vehicle. */
export function paintPlacedVehicle(
  brush: BasicBrush,
  vehicle: Vehicle,
  exit: Draft['exit'] | null,
  showsId: boolean,
): void {
  const { id, axis, length } = vehicle;
  const [width, height] = sizeOf(vehicle);
  const [x, y] = [vehicle.x + width / 2, vehicle.y + height / 2];
  const color = exit ? 'red-car' : brush.colors.vehicle === TRANSPARENT ? colorOfId(id) : 'vehicle';
  const turn = exit ? TURNS[exit] : (axis === 'x' ? 0 : Math.PI / 2) + (id.charCodeAt(0) % 2) * Math.PI;

  let pictured = false;
  if (exit)
    brush.at(x, y, () => (pictured = brush.picture('red-car', -length / 2, -0.5, length, 1)), { turn });
  if (!pictured) {
    brush.rounded(SHADOW, vehicle.x + 0.09, vehicle.y + 0.14, width - 0.14, height - 0.16, 0.24);
    brush.at(x, y, () => paintVehicle(brush, color, length, !!exit), { turn });
  }
  if (showsId) paintId(brush, id, x, y);
}

export function paintTrafficJam(brush: Brush, animator: VehicleAnimator, scene: Scene): void {
  const { interaction, hint } = scene;
  const board = interaction.brushed ?? scene.board;
  paintBoard(brush, board);
  animator.beginFrame();
  board.vehicles.forEach((vehicle, index) => {
    const { id, axis, length } = vehicle;
    const red = board.hasRed && !index;
    const dragged = interaction.dragged?.id === id ? interaction.dragged : null;
    const leaving = red && scene.drivesOut ? (goalOf(board) ? 1 : -1) * (length + 1) : 0;
    const to = vehicle[axis] + (dragged?.by ?? leaving);
    const shown = {
      ...vehicle,
      [axis]: animator.place(vehicle, to, dragged ? 0 : leaving ? DRIVE_OUT_MS : scene.glideMs),
    };
    paintPlacedVehicle(brush, shown, red ? board.exit : null, scene.showIds);
    if (id === interaction.chosen || id === hint?.id) outline(brush, shown);
    if (id === hint?.id) paintPath(brush, vehicle, hint.by);
    else if (id === interaction.chosen)
      for (const direction of [-1, 1])
        paintPath(brush, vehicle, direction * roomAhead(board, vehicle, direction).cells);
  });

  const { drawing, anchor, cursor } = interaction;
  if (drawing) {
    const [width, height] = sizeOf(drawing);
    const fill = (): void =>
      brush.rounded('marker', drawing.x + 0.07, drawing.y + 0.07, width - 0.14, height - 0.14, 0.2);
    brush.at(0, 0, fill, { opacity: 0.7 });
  }
  if (anchor) paintBrackets(brush, drawing ?? anchor, ...(drawing ? sizeOf(drawing) : []));
  if (cursor && !drawing && !interaction.chosen && !scene.drivesOut) {
    const vehicle = board.vehicles[occupantAt(board, cursor) ?? -1];
    if (vehicle) paintBrackets(brush, vehicle, ...sizeOf(vehicle));
    else paintBrackets(brush, cursor);
  }
}
