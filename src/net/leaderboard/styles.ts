import { css } from 'lit';
import { barStyles } from '../../element/ui/styles/bars.js';
import { themeStyles } from '../../element/ui/styles/theme.js';

const tableStyles = css`
  :host {
    display: inline-block;
    box-sizing: border-box;
    vertical-align: top;
    width: 320px;
    max-width: 100%;
  }
  :host([hidden]) {
    display: none !important;
  }
  .frame {
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    --_button: 36px;
    display: block;
    box-sizing: border-box;
    height: 100%;
    overflow: auto;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0 0 1px var(--_line), 0 4px 16px #0a10241f;
    color: var(--_text);
    font: 500 14px/1.25 var(--arcade-font, ui-rounded, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
  }
  .frame * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
  }
  .top,
  .bottom {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 2px 12px;
    padding: 14px 12px 8px;
  }
  .bottom {
    padding-block: 8px 12px;
  }
  .title {
    font-size: 17px;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  .note {
    color: var(--_soft);
    font-size: 12px;
  }
  .message {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 8px;
    padding: 12px;
    color: var(--_soft);
    text-align: center;
  }
  .frame:not(:has(table)) .message {
    min-height: 120px;
  }
  .message:empty {
    padding: 0;
  }
  .message button {
    color: var(--_text);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
  }
  th,
  td {
    padding: 0 6px;
    font-weight: inherit;
    text-align: start;
  }
  thead th {
    padding-block: 4px;
    color: var(--_soft);
    font-size: 10px;
    font-weight: 700;
    text-transform: uppercase;
    white-space: nowrap;
  }
  tbody tr {
    height: calc(var(--_button) + 3px);
    border-top: 1px solid var(--_line);
  }
  tbody th {
    width: 100%;
    overflow-wrap: anywhere;
  }
  /* A pile of accents stays in its own row. */
  bdi {
    display: inline-block;
    overflow: hidden;
    vertical-align: middle;
  }
  [data-gap] > tr:first-child {
    border-top: 4px double var(--_soft);
  }
  [aria-current='true'] {
    background: color-mix(in srgb, var(--_accent) 14%, var(--_surface));
    font-weight: 800;
  }
  [data-anonymous] {
    color: var(--_soft);
    font-style: italic;
  }
  .rank {
    padding-inline-start: 12px;
    text-align: center;
  }
  .rank span {
    display: inline-block;
    min-width: 24px;
    border-radius: 12px;
    font-weight: 800;
    line-height: 24px;
  }
  [data-rank='1'] span {
    background: #ffd04d;
    color: #1c2233;
  }
  [data-rank='2'] span {
    background: #d3d9e3;
    color: #1c2233;
  }
  [data-rank='3'] span {
    background: #eab181;
    color: #1c2233;
  }
  .you {
    padding: 1px 6px;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 11px;
    white-space: nowrap;
  }
  .result {
    font-weight: 800;
    text-align: end;
    white-space: nowrap;
  }
  .actions {
    padding-inline: 0 6px;
  }
  .actions div {
    display: flex;
    justify-content: end;
  }
  .actions button {
    background: none;
  }

  dialog {
    max-width: calc(100vw - 16px);
    max-height: calc(100svh - 16px);
    padding: 0;
    border: 0;
    border-radius: var(--_radius);
    background: var(--_surface);
    color: inherit;
  }
  dialog::backdrop {
    background: #0a1024a0;
  }
  dialog .row {
    justify-content: space-between;
    gap: 8px;
    padding: 4px;
    padding-inline-start: 12px;
  }
  dialog .title {
    flex: 1;
    contain: inline-size;
  }
  .viewer > * {
    display: block;
    max-height: calc(100svh - 24px - var(--_button));
  }
  .question {
    display: grid;
    gap: 12px;
    width: 260px;
    padding: 16px;
    text-align: center;
  }
  .question .row {
    justify-content: center;
    padding: 0;
  }
  @media (pointer: coarse) {
    .frame {
      --_button: 44px;
    }
  }
  @media (forced-colors: active) {
    .frame,
    dialog,
    .you {
      outline: 1px solid;
    }
  }
`;

export const leaderboardStyles = [themeStyles, barStyles, tableStyles];
