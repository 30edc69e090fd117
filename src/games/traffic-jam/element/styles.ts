import { css } from 'lit';

export const trafficStyles = css`
  .frame {
    --_least-width: 320px;
  }
  .gap {
    flex: 1;
  }
  .break {
    flex: 100%;
    height: 4px;
  }
  .status {
    min-height: 42px;
    padding: 6px 10px 0;
    font-size: 13px;
    font-weight: 600;
  }
  .status p {
    flex: 1;
  }
  .status .note {
    display: block;
    font-weight: 500;
  }
  progress {
    width: 48px;
    accent-color: var(--_accent);
  }
  .tools button:not([title]) {
    padding: 0 min(12px, 2.2cqw);
  }
  .stepper {
    margin-inline: 2px;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_tint);
    text-align: center;
  }
  .stepper button {
    min-width: calc(var(--_button) - 8px);
  }
  .stars {
    color: light-dark(#c77f00, #ffc94d);
    font-size: 30px;
    line-height: 1;
  }
  .wide > .card {
    width: 100%;
    gap: 6px;
    padding: 8px;
  }
  .picker {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(26px, 9.5%), 1fr));
    width: 100%;
  }
  .picker ~ .row {
    position: sticky;
    bottom: -8px;
    width: 100%;
    background: var(--_surface);
  }
  .card .picker button {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    min-height: clamp(26px, 7.2cqh, 44px);
    border-width: 1px;
    padding: 0;
    border-radius: 7px;
    font-size: 13px;
    line-height: 1.1;
  }
  .picker .stars {
    font-size: 8px;
    letter-spacing: -0.5px;
  }
  .primary .stars {
    color: inherit;
  }
  .picker p {
    grid-column: 1/-1;
    padding: 3px 2px 0;
    font-weight: 700;
    text-align: start;
  }
  .total {
    padding: 0 8px;
    font-weight: 800;
  }
  .card .yours {
    grid-template-columns: repeat(auto-fill, minmax(72px, 1fr));
  }
  .yours svg {
    width: 60px;
    margin: 5px;
    background: var(--_line);
    stroke-width: 0.7;
  }
  textarea {
    width: 100%;
    height: 40cqh;
    padding: 8px;
    border: 1px solid var(--_soft);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: 16px monospace;
    direction: ltr;
    resize: none;
    -webkit-user-select: text;
  }
  @media (pointer: coarse) {
    .status .keys {
      display: none;
    }
    @container (width < 420px) {
      .stepper {
        flex: 45%;
        justify-content: space-between;
      }
    }
  }
  @container (width < 350px) {
    .break {
      display: none;
    }
    .tools button,
    .status p {
      font-size: 12px;
    }
  }
`;
