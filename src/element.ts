// What the author of a game's element needs. The rules come from `arcade-elements/core`.
export { css, html, nothing } from 'lit';
export type { BasicBrush } from './element/canvas/basic-brush.js';
export type { Brush } from './element/canvas/brush.js';
export type { Effects } from './element/canvas/effects.js';
export { easeOut, reducedMotion } from './element/canvas/motion.js';
export type { Colors } from './element/canvas/palette.js';
export type { CanvasSize } from './element/canvas/surface.js';
export type { GameDefinition, MatchOf } from './element/definition.js';
export { GameElement } from './element/game-element.js';
export type { Controls } from './element/input/controls.js';
export { swipe } from './element/input/gestures.js';
export type { Gesture } from './element/input/pointer.js';
export { onlinePlay } from './element/online/online-play.js';
export type * from './element/public-types.js';
export type { Summary } from './element/ui/summary.js';
export type { Labels, Localize } from './element/ui/labels.js';
export type { MenuConfig } from './element/ui/menu/config.js';
export type { Figures } from './element/ui/widgets.js';
