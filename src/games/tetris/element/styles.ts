import { css } from 'lit';

/** The lengths in cells follow layout.ts. */
export const tetrisStyles = css`
  .panel {
    position: absolute;
    font-size: var(--_cell);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .frame .panel :is(p, dt) {
    color: var(--_soft);
    font-size: max(8px, 0.44em);
    font-weight: 700;
    text-transform: uppercase;
  }
  /* A long heading wraps upward, away from its tray. */
  .panel p {
    display: grid;
    align-content: end;
    height: calc(0.7 * var(--_cell));
  }
  .frame .panel dl {
    display: grid;
    gap: 0.6em;
    margin-top: 2.8em;
  }
  .panel dd {
    font-size: 0.68em;
    white-space: normal;
  }
  .frame .panel:is(.player-1, .player-2) p {
    place-content: center;
    height: calc(0.95 * var(--_cell));
    border-radius: 0 0 0.6em 0.6em;
    background: var(--_player-1);
    color: var(--_surface);
    font-size: max(9px, 0.55em);
  }
  .frame .panel.player-2 p {
    background: var(--_player-2);
  }
  /* Two people play by gestures, since the buttons would serve only the first, and lie under the second's hand. */
  .two-people .pad.auto {
    display: none;
  }
  /* A white veil would turn the dark well grey. */
  .frame .dimmed:not(.wide) {
    background: light-dark(transparent, color-mix(in srgb, var(--_surface) 40%, transparent));
  }
  .frame .trial {
    flex-direction: column;
    padding: 8px;
  }
  .trial svg {
    width: 180px;
    background: var(--_line);
    fill: var(--_accent);
    stroke: none;
  }
  .two-fields ~ .decor .call-out {
    right: 50%;
  }
  [part='comment'] {
    order: 1;
    min-height: 2em;
    padding: 4px 10px 8px;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
  /* A diagram's pages have nothing to go back to. */
  [data-diagram] :is([part~='close'], [part~='rate']) {
    display: none;
  }
`;
