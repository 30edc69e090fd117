import { css } from 'lit';

/** The score line, and buttons wherever they are. */
export const barStyles = css`
  /* Bars wrap, so that nothing is ever out of sight. */
  .bar,
  .row {
    display: flex;
    align-items: center;
  }
  .bar {
    flex-wrap: wrap;
    justify-content: end;
    min-height: 48px;
    padding: 2px 6px;
  }
  .hud {
    order: -1;
  }
  .hud > [part~='restart'] {
    margin-inline-end: auto;
  }
  dl {
    display: flex;
    overflow-wrap: anywhere;
  }
  .hud > dl {
    flex: 1 1 calc(var(--_characters) * 6px);
    flex-wrap: wrap;
    /* The gaps give way before the figures take a second line, as beside four buttons on a phone. */
    column-gap: clamp(6px, min(5.5cqw, 37% - 37px), 20px);
    padding: 2px 6px;
    container-type: inline-size;
  }
  dt {
    color: var(--_soft);
    font-size: clamp(9px, 6cqw, 10px);
    font-weight: 700;
    text-transform: uppercase;
  }
  /* In a game for two, each player has a colour, here and on the board. */
  .versus .hud [part~='stat']:is([part~='player-1'], [part~='you'], [part~='score']) {
    --_player: var(--_player-1);
  }
  .versus .hud [part~='stat']:is([part~='player-2'], [part~='rival']) {
    --_player: var(--_player-2);
  }
  .versus .hud [part~='stat'] {
    padding-inline-start: 5px;
    border-inline-start: 4px solid var(--_player, transparent);
  }
  .versus .hud dt {
    text-transform: none;
  }
  /* The players keep the sides that they have on the board and the keyboard, in any language. */
  .versus :is(.hud > dl, .card dl, .figure, .tally, .keys) {
    direction: ltr;
  }
  dd {
    font-size: clamp(12px, 160cqw / var(--_characters), 18px);
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }

  /* The gap between buttons is their border, which can be pressed too. */
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 5px;
    min-width: var(--_button);
    max-width: 100%;
    min-height: var(--_button);
    padding: 0 12px;
    border: 2px solid transparent;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_tint) padding-box;
    color: inherit;
    font: inherit;
    font-weight: 700;
    overflow-wrap: anywhere;
    cursor: pointer;
    pointer-events: auto;
    touch-action: manipulation;
  }
  button[title] {
    padding: 0;
  }
  button:active {
    background-color: var(--_line);
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 1px var(--_soft);
    }
  }
  button:is(.primary, [aria-pressed='true']) {
    background-color: var(--_accent);
    color: var(--_on-accent);
  }
  button[aria-disabled] {
    box-shadow: none;
    opacity: 0.4;
    cursor: default;
  }
  svg {
    flex: none;
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  input {
    flex: 1;
    min-width: 40px;
    height: 24px;
    accent-color: var(--_accent);
  }
  .transport {
    direction: ltr;
  }
`;
