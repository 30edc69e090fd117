import { css } from 'lit';

export const menuStyles = css`
  .frame .menu > .card {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0;
    width: 440px;
    padding: 0;
    justify-items: stretch;
  }
  /* In a small frame, the menu takes all of it. */
  .frame .overlay.menu {
    padding: 0;
  }
  @container (width < 460px) {
    .frame .menu > .card {
      width: 100%;
      height: 100%;
      border: 0;
    }
  }
  .frame .menu .title {
    padding: 12px 48px;
    font-size: 17px;
  }
  .menu [part~='close'] {
    position: absolute;
    inset-block-start: calc(23px - var(--_button) / 2);
    inset-inline-end: 4px;
    background: none;
  }
  .menu > .card > .row {
    flex-wrap: nowrap;
    padding: 6px 10px;
  }
  .frame .menu > .card > .row button {
    flex: 1;
    min-height: 42px;
  }
  /* A low frame grows to give the sheet this much. */
  .tray {
    display: flex;
    flex: auto;
    min-height: 200px;
  }
  .sheet,
  .lines {
    display: grid;
    grid-template-columns: 100%;
    grid-auto-rows: max-content;
    gap: 8px;
  }
  .sheet {
    width: 100%;
    padding: 10px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    border-block: 1px solid var(--_line);
    text-align: start;
    container-type: inline-size;
  }
  .heading,
  .stacked > span {
    color: var(--_soft);
    font-size: 11px;
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .frame .heading {
    margin-top: 6px;
  }

  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 34px;
  }
  .line.disabled {
    opacity: 0.4;
  }
  .values {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
  }
  label > .values {
    flex: none;
  }
  .line.stacked {
    display: grid;
    justify-content: stretch;
    gap: 2px;
  }
  .stacked .values {
    align-items: stretch;
  }
  .frame .stacked button {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    min-width: min-content;
    overflow-wrap: normal;
    padding: 4px 2px;
    font-size: clamp(10px, 3.6cqw, 13px);
    line-height: 1.1;
  }
  .stacked svg {
    width: 28px;
    stroke-width: 1.7;
  }
  [part~='key'] {
    padding: 0 9px;
  }
  .gesture {
    font-weight: 700;
    text-align: end;
  }
  .gestures {
    display: none;
    gap: 0;
  }
  @media (pointer: coarse) {
    .gestures {
      display: grid;
    }
  }

  .line input {
    flex: none;
    width: 76px;
    height: 32px;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    /* Below this size, an iPhone zooms in on a field. */
    font-size: 16px;
    text-align: center;
  }
  .line [type='text'] {
    width: 128px;
  }
  .step + input {
    width: 44px;
    border: 0;
    font-weight: 800;
    appearance: textfield;
  }
  .step + input::-webkit-inner-spin-button {
    display: none;
  }
  .step {
    display: grid;
    place-content: center;
    width: var(--_button);
    height: calc(var(--_button) - 4px);
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_tint);
    cursor: pointer;
  }
  .line [type='checkbox'] {
    width: 46px;
    height: 26px;
    border: 1px solid var(--_soft);
    border-radius: 13px;
    background: radial-gradient(circle, var(--_soft) 8px, transparent 8.5px) 0 / 24px no-repeat var(--_tint);
    appearance: none;
    cursor: pointer;
  }
  .line [type='checkbox']:checked {
    border-color: var(--_accent);
    background: radial-gradient(circle, var(--_on-accent) 9px, transparent 9.5px) 100% / 24px no-repeat var(--_accent);
  }
  @media (forced-colors: active) {
    .line [type='checkbox'] {
      appearance: auto;
    }
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
  }
  .actions button:not([title]) {
    flex: auto;
  }
  .sheet :is([part~='reset-choices'], [part~='reset-keys']) {
    justify-self: center;
    background: none;
    color: var(--_soft);
    text-decoration: underline;
  }
  details {
    border-top: 1px solid var(--_line);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: var(--_button);
    font-weight: 800;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary svg {
    rotate: 180deg;
  }
  .frame details + details {
    margin-top: -8px;
  }
  .frame details .lines {
    gap: 2px;
    padding-bottom: 10px;
  }
`;
