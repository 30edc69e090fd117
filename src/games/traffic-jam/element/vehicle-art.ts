import type { BasicBrush } from '../../../element/canvas/basic-brush.js';

const SHADE = '#0a102438';
const SHINE = '#ffffff40';

/** From B to Q, chosen to differ from one another. Red is left to the red car. */
const PAINTS =
  '3d8bfd ffd43b 2fbf71 ff922b b07cff 3bd6e6 ff9ecb a5e34d f1ece2 b9814f 5f66e8 119a94 d65bd0 98a8bd 8f9a2e a9d4ff';

/** An id decides a colour. Past the paints, neighbouring letters get hues far apart. */
export function colorOfId(id: string): string {
  const number = [...id].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % 9973;
  const paint = PAINTS.split(' ')[number - 'B'.charCodeAt(0)];
  if (paint) return `#${paint}`;
  const hue = 62 + ((number * 0.382) % 1) * 268;
  // Yellows turn to mud unless they are light.
  const lightness = [0.79, 0.63, 0.71][number % 3] + (hue < 125 ? 0.1 : 0);
  return `oklch(${lightness} 0.12 ${hue})`;
}

function paintCar(brush: BasicBrush, color: string, nose: number, striped: boolean): void {
  brush.rounded(color, -nose, -0.38, 2 * nose, 0.76, [0.2, 0.3, 0.3, 0.2]);
  brush.shape(color, `M${nose - 0.62}-.43v.86`, 0.09);
  const stripes = (from: number, to: number): void => {
    for (const y of striped ? [-0.09, 0.03] : []) brush.rounded('stripe', from, y, to - from, 0.06, 0);
  };
  stripes(-nose, nose - 0.01);
  brush.rounded('glass', 0.24 - nose, -0.31, 2 * nose - 0.68, 0.62, [0.15, 0.22, 0.22, 0.15]);
  brush.rounded(color, 0.43 - nose, -0.255, 2 * nose - 1.16, 0.51, 0.09);
  if (!striped) brush.rounded(SHINE, 0.43 - nose, -0.255, 2 * nose - 1.16, 0.51, 0.09);
  brush.shape(color, `M${0.47 - nose} -.22l-.2-.1M${0.47 - nose} .22l-.2.1`, 0.05);
  brush.shape(color, `M${nose - 0.76} -.22l.24-.1M${nose - 0.76} .22l.24.1`, 0.05);
  stripes(0.43 - nose, nose - 0.73);
  brush.shape(SHINE, `M${nose - 0.58} -.16l.04.14`, 0.04);
}

function paintTruck(brush: BasicBrush, color: string, nose: number): void {
  const cargo = 2 * nose - 0.76;
  brush.rounded('glass', nose - 0.9, -0.22, 0.3, 0.44, 0);
  brush.rounded(color, nose - 0.69, -0.37, 0.69, 0.74, [0.08, 0.22, 0.22, 0.08]);
  brush.shape(color, `M${nose - 0.36} -.43v.86`, 0.09);
  brush.rounded('glass', nose - 0.36, -0.29, 0.19, 0.58, [0.03, 0.12, 0.12, 0.03]);
  brush.rounded(SHINE, nose - 0.62, -0.27, 0.22, 0.54, 0.05);
  brush.rounded(color, -nose, -0.4, cargo, 0.8, 0.08);
  brush.rounded(SHINE, 0.08 - nose, -0.32, cargo - 0.16, 0.64, 0.04);
  for (let rib = 0.3; rib < cargo - 0.2; rib += 0.25) brush.shape(SHADE, `M${rib - nose} -.24v.48`, 0.03);
}

/** Seen from above, around the origin and facing right. The red car has stripes, so colour is not its only mark. */
export function paintVehicle(brush: BasicBrush, color: string, length: number, red: boolean): void {
  const nose = length / 2 - 0.07;
  for (const x of [0.2 - nose, nose - 0.52]) brush.rounded('#11141c', x, -0.425, 0.3, 0.85, 0.06);
  if (length > 2 && !red) paintTruck(brush, color, nose);
  else paintCar(brush, color, nose, red);
  for (const side of [-1, 1]) {
    brush.shape('#fff8d6', `M${nose - 0.11} ${0.27 * side}l.045 ${-0.08 * side}`, 0.07);
    brush.shape('#8f1420', `M${0.035 - nose} ${0.18 * side}v${0.07 * side}`, 0.05);
  }
}
