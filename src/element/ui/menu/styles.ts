import { css } from 'lit';

export const menuStyles = css`
  .frame .menu > .card {
    display: flex;
    flex-direction: column;
    width: 420px;
    padding: 10px 0;
  }
  /* Tab must not stop at what the menu covers. */
  .menu ~ :is(.bar, .row, .pad) {
    visibility: hidden;
  }
  /* The frame grows only to give the sheet this much. */
  .tray {
    display: flex;
    width: 100%;
    min-height: 180px;
  }
  .sheet {
    display: grid;
    grid-auto-rows: max-content;
    gap: 8px;
    width: 100%;
    padding: 8px 12px;
    overflow: auto;
    overscroll-behavior: contain;
    border-block: 1px solid var(--_line);
    text-align: start;
  }
  .frame .sheet .title {
    margin-top: 8px;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .line > span {
    flex: auto;
  }
  .line button {
    padding: 0 9px;
  }
  .line input {
    flex: 0 0 72px;
    height: 30px;
    font: inherit;
    /* Below this, an iPhone zooms in on a field. */
    font-size: 16px;
  }
  .line [type='checkbox'] {
    flex-basis: 24px;
    min-width: 0;
  }
  .frame .trial {
    flex-direction: column;
    height: auto;
    padding: 8px;
    white-space: normal;
  }
  .trial svg {
    width: 180px;
    background: var(--_line);
    fill: var(--_accent);
    stroke: none;
  }
`;
