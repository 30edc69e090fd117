// Boards as static pictures. Nothing here needs a DOM.
export { drawSvg } from './svg/draw-svg.js';
export type { SvgOptions } from './svg/options.js';
