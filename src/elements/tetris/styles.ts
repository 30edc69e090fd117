import { css } from 'lit';

/** The lengths in cells follow layout.ts. */
export const tetrisStyles = css`
  .panel {
    position: absolute;
    top: calc(1.3 * var(--_cell));
    right: 0;
    width: calc(3.4 * var(--_cell));
    font-size: var(--_cell);
    text-align: center;
  }
  .panel.left {
    left: 0;
  }
  .panel > p,
  .panel dt {
    color: var(--_soft);
    font-size: max(7px, 0.44em);
    font-weight: 700;
    letter-spacing: 0.07em;
    line-height: 1.6;
    text-transform: uppercase;
  }
  .frame .panel dl {
    display: grid;
    gap: 0.45em;
    margin-top: 2.7em;
    padding: 0;
  }
  .frame .panel dl div {
    display: block;
  }
  .panel dd {
    font-size: max(9px, 0.72em);
  }
  /* With a panel on one side only, this centres a card over the field. */
  @container (width > 280px) {
    .beside-panel {
      padding-right: calc(3.6 * var(--_cell));
    }
  }
  .countdown .figure {
    display: block;
    min-width: 1.2em;
    font-size: min(56px, 30cqmin);
  }
`;
