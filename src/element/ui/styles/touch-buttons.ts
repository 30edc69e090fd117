import { css } from 'lit';

/** The on-screen buttons. */
export const touchButtonStyles = css`
  .pad {
    display: none;
    direction: ltr;
    flex: none;
    justify-content: space-between;
    gap: 12px;
    padding: 6px;
  }
  .pad.on {
    display: flex;
  }
  .left-handed .pad {
    flex-direction: row-reverse;
  }
  .thumb {
    display: flex;
    flex: 1;
    max-width: 220px;
    flex-wrap: wrap;
  }
  .thumb:only-child {
    margin-inline: auto;
  }
  .thumb button {
    flex: 40%;
    min-width: 44px;
    height: 50px;
    padding: 0;
    touch-action: none;
  }
  .thumb.player-1 {
    --_player: var(--_player-1);
  }
  .thumb.player-2 {
    --_player: var(--_player-2);
  }
  .thumb:is(.player-1, .player-2) button {
    background-color: color-mix(in srgb, var(--_player) 24%, var(--_surface));
  }
  .thumb .player {
    display: grid;
    grid-area: 2 / 2;
    place-content: center;
    min-width: 24px;
    background: var(--_player);
    color: var(--_surface);
    font-size: 20px;
    font-weight: 800;
  }
  .thumb button * {
    pointer-events: none;
  }
  .thumb svg {
    width: 24px;
  }
  [part*='rotate'] {
    order: -1;
  }
  [part~='soft-drop'] {
    order: 1;
  }
  .frame .cross {
    display: grid;
    max-width: 162px;
    grid-template: repeat(3, 46px) / repeat(3, 1fr);
    margin: auto;
    background: radial-gradient(circle, var(--_line) 5px, var(--_tint) 6px) center / 34% 34% no-repeat;
  }
  .cross button {
    grid-area: 2 / 2;
    height: auto;
    border-width: 0;
  }
  .cross [part$='up'] {
    grid-row: 1;
    border-radius: var(--_radius) var(--_radius) 0 0;
  }
  .cross [part$='down'] {
    grid-row: 3;
    border-radius: 0 0 var(--_radius) var(--_radius);
  }
  .cross [part$='left'] {
    grid-column: 1;
    border-radius: var(--_radius) 0 0 var(--_radius);
  }
  .cross [part$='right'] {
    grid-column: 3;
    border-radius: 0 var(--_radius) var(--_radius) 0;
  }
`;
