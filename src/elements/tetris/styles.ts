import { css } from 'lit';

/** The lengths in cells follow layout.ts. */
export const tetrisStyles = css`
  .panel {
    position: absolute;
    width: 3.4em;
    font-size: var(--_cell);
    line-height: calc(0.8 * var(--_cell));
    text-align: center;
    white-space: nowrap;
  }
  .frame .panel :is(p, dt) {
    color: var(--_soft);
    font-size: min(max(8px, 0.44em), 4em / var(--_letters));
    font-weight: 700;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .frame .panel dl {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.35em;
    margin-top: 2.6em;
    padding: 0;
  }
  .frame .panel dl div {
    display: block;
  }
  .frame .panel dd {
    font-size: min(0.75em, 4.4em / var(--_letters));
    line-height: inherit;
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
