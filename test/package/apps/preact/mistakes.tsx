import 'arcade-elements/preact';

export const allowed = <tetris-game key="a" class="wide" mode="sprint" speed="1.5" cellSize={12} sound />;

// @ts-expect-error Tetris has no such rule set.
export const keyword = <tetris-game rules="field" />;
// @ts-expect-error Only Snake wraps.
export const attribute = <traffic-jam wrap />;
// @ts-expect-error It is no number.
export const hyphenated = <snake-game cell-size="big" />;
// @ts-expect-error Preact would never call it.
export const camelCase = <snake-game onGameOver={() => {}} />;
// @ts-expect-error Only `game-score` has a delta.
export const detail = <snake-game ongame-over={(event) => event.detail.delta} />;
