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
