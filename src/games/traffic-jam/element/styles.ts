import { css } from 'lit';

export const trafficStyles = css`
  .frame {
    --_min-width: 320px;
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
    font-size: 36px;
    line-height: 1;
  }
  .stars span {
    display: inline-block;
  }
  .ending {
    display: grid;
    gap: 4px;
    padding: 8px 12px;
    border-radius: var(--_radius);
    background: var(--_tint);
  }
  /* The card waits for the red car to drive out, and then its stars are counted up. */
  @media (prefers-reduced-motion: no-preference) {
    .frame .delayed {
      animation-delay: 0.65s;
    }
    .earned {
      animation: pop 0.4s 0.85s cubic-bezier(0.3, 2.2, 0.5, 1) backwards;
    }
    .earned:nth-child(2) {
      animation-delay: 1.1s;
    }
    .earned:nth-child(3) {
      animation-delay: 1.35s;
    }
  }
  .wide:not(.menu, .statistics) > .card {
    width: 100%;
    gap: 6px;
    padding: 8px;
  }
  .picker {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(26px, 9.5%), 1fr));
    width: 100%;
  }
  :is(.picker, .library) ~ .row {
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
  .library {
    display: grid;
    width: 100%;
    max-width: 380px;
  }
  .entry {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .entry [part~='puzzle-choice'] {
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: 11px;
  }
  .frame .entry [part~='puzzle-choice'] svg {
    width: 52px;
    margin: 4px;
    background: var(--_line);
    stroke-width: 0.7;
  }
  .entry input {
    width: 0;
    height: 34px;
    padding: 0 8px;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 16px;
  }
  .deleted > :not(:last-child) {
    opacity: 0.3;
    text-decoration: line-through;
  }
  @media (pointer: coarse) {
    .picker {
      grid-template-columns: repeat(auto-fill, minmax(max(36px, 6%), 1fr));
    }
    .card .picker button {
      min-height: clamp(36px, 7.2cqh, 44px);
    }
    .status .about-keys {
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
