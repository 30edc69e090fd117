import { css } from 'lit';

/** The statistics dialog, and the daily game's line on the end card. */
export const statisticsStyles = css`
  .frame .statistics > .card {
    width: 340px;
  }
  .frame .statistics dl {
    justify-content: space-evenly;
    gap: 8px;
    width: 100%;
    overflow-wrap: normal;
  }
  /* A name of two words takes two lines under its figure, so that all figures fit in one row. */
  .statistics dl > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    width: min-content;
  }
  .frame .statistics .card dd {
    font-size: 24px;
  }
  .chart {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 3px;
    width: 100%;
    height: 84px;
    padding-top: 14px;
    border-bottom: 1px solid var(--_line);
    direction: ltr;
  }
  .chart div {
    position: relative;
    flex: 0 1 28px;
    height: max(2px, 100% * var(--_share));
    border-radius: 4px 4px 0 0;
    background: color-mix(in srgb, var(--_accent) 40%, var(--_surface));
  }
  .chart .latest {
    background: var(--_accent);
  }
  .chart span {
    position: absolute;
    inset: auto -20px 100%;
    color: var(--_soft);
    font-size: 9px;
    font-weight: 700;
  }
  /* With many bars there is room for every other figure, the newest among them. */
  .chart.crowded > :nth-last-child(even) span {
    display: none;
  }
  .streak {
    font-weight: 800;
  }
  @media (forced-colors: active) {
    .chart div {
      border: 1px solid;
    }
  }
`;
