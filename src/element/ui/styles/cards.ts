import { css } from 'lit';

/** Dialogs, the cards over the board, and the error message. */
export const cardStyles = css`
  /* The script that places a card gives this the box of the stage, if the card fits there. */
  .frame .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    padding: 8px;
    container-type: size;
    pointer-events: none;
  }
  .frame .dimmed {
    background: color-mix(in srgb, var(--_surface) 40%, transparent);
  }
  .frame .dimmed.wide {
    background: #0a102452;
  }
  /* A card keeps presses from the board, but leaves the bars to work. */
  .frame :is(.wide, .dimmed > .card) {
    pointer-events: auto;
  }
  .frame:has(.dimmed) .stage {
    pointer-events: none;
  }
  .overlay > .card {
    position: static;
    display: grid;
    justify-items: center;
    color: inherit;
    gap: 8px;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: min(16px, 4cqmin);
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 6px 24px #0a102447;
    text-align: center;
  }
  .title {
    font-size: clamp(13px, 8cqmin, 17px);
    font-weight: 800;
  }
  .card .row {
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  /* The buttons that are not about the next game get a quieter row of their own. */
  .card .extras {
    display: flex;
    flex: 100%;
    flex-wrap: wrap;
    justify-content: center;
  }
  .card .extras button {
    padding: 0 8px;
    background: none;
    font-size: 12px;
  }
  .card .primary {
    min-width: 88px;
  }
  .figure {
    font-size: 32px;
    font-weight: 800;
    line-height: 1;
  }
  .note {
    color: var(--_soft);
    font-size: 12px;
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
  .text-box > .card {
    width: 100%;
  }
  slot {
    -webkit-user-select: text;
    user-select: text;
  }
  .frame .notice {
    padding: 2px 6px;
    border-block: 2px solid #e5484d;
    font-size: 12px;
  }
  .notice p {
    flex: 1;
    max-height: 5em;
    padding: 0 6px;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  /* Lets the player see how the game ended before the dialog covers it. */
  @media (prefers-reduced-motion: no-preference) {
    .delayed {
      animation: appear 0.2s 0.45s backwards;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .card dl {
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 14px;
  }
  .frame .card dd {
    font-size: 15px;
  }
  .record {
    padding: 3px 12px;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 800;
  }
  @media (prefers-reduced-motion: no-preference) {
    .record {
      animation: pop 0.6s 0.6s cubic-bezier(0.3, 2.2, 0.5, 1) backwards;
    }
  }
  .confetti {
    display: none;
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  @media (prefers-reduced-motion: no-preference) and (forced-colors: none) {
    .confetti {
      display: block;
    }
  }
  /* Each piece has its number in --_n, from which its place, colour and timing follow. */
  .confetti i {
    position: absolute;
    top: -12px;
    left: var(--_left);
    width: 7px;
    height: 11px;
    border-radius: 2px;
    background: hsl(calc(var(--_n) * 67) 85% 58%);
    animation: fall calc(1.3s + var(--_n) * 25ms) calc(0.5s + var(--_n) * 18ms) ease-in;
  }
  @keyframes fall {
    to {
      translate: calc(24px - var(--_n) * 2px) 70cqh;
      rotate: calc(240deg + var(--_n) * 30deg);
      opacity: 0;
    }
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -12deg;
    }
  }
`;
