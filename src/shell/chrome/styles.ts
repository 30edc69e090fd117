import { css } from 'lit';

/** Properties that start with `--_` are private. `Surface` sets those of size. */
export const shellStyles = css`
  :host {
    display: inline-block;
    box-sizing: border-box;
    vertical-align: top;
    min-width: 0;
    max-width: 100%;
    /* Not auto, which a taller neighbour in a row would stretch. */
    height: fit-content;
  }
  :host([hidden]) {
    display: none !important;
  }
  .gauge {
    float: left;
    height: 100%;
  }
  .frame {
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    --_surface: var(--arcade-surface, light-dark(#fff, #1c2233));
    --_text: var(--arcade-text, light-dark(#1c2233, #f0f3fa));
    --_accent: var(--arcade-accent, light-dark(#2b59d9, #ffc94d));
    --_soft: color-mix(in srgb, var(--_text) 72%, var(--_surface));
    --_line: color-mix(in srgb, var(--_text) 16%, var(--_surface));
    --_tint: color-mix(in srgb, var(--_text) 7%, var(--_surface));
    --_radius: var(--arcade-radius, 14px);
    --_least-width: 180px;
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    max-height: inherit;
    overflow: hidden;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0 0 1px var(--_line), 0 4px 16px #0a10241f;
    color: var(--_text);
    font: 500 14px/1.25 var(--arcade-font, ui-rounded, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .frame:has([role='img'][part='board']) {
    --_least-width: 0px;
  }
  /* Gives the element a natural width that can still shrink to nothing. No text ever widens it. */
  .frame::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, var(--_width));
  }
  .frame > * {
    container-type: inline-size;
    flex: none;
  }
  .frame * {
    box-sizing: border-box;
    margin: 0;
  }
  .frame:has(canvas:focus-visible),
  :focus-visible:not(canvas) {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }

  .frame .stage {
    position: relative;
    flex: auto;
    width: 100%;
    min-height: 0;
    max-height: var(--_height);
    aspect-ratio: var(--_ratio);
    container-type: size;
  }
  .frame :is(canvas, .decor) {
    position: absolute;
    inset: 0;
    margin: auto;
    width: var(--_canvas-width);
    height: var(--_canvas-height);
    outline: 0;
    touch-action: manipulation;
  }
  .frame .steered {
    touch-action: none;
  }
  .decor {
    direction: ltr;
    pointer-events: none;
  }
  .frame :is(.swatches, .spoken) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .swatches i {
    transition: 1ms step-start;
    transition-property: color, content;
    transition-behavior: allow-discrete;
    forced-color-adjust: none;
  }

  .bar,
  .row {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .bar {
    height: 48px;
    padding: 0 8px;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  .hud {
    order: -1;
  }
  dl {
    display: flex;
    flex: 1;
    gap: min(20px, 5cqw);
    min-width: 0;
    padding: 0 6px;
    overflow: hidden;
    white-space: nowrap;
  }
  dt {
    color: var(--_soft);
    font-size: 10px;
    font-weight: 700;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }
  dd {
    font-size: 18px;
    font-weight: 800;
    line-height: 1.1;
  }

  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 5px;
    min-width: 34px;
    height: 34px;
    padding: 0 12px;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_tint);
    color: inherit;
    font: inherit;
    font-weight: 700;
    white-space: nowrap;
    cursor: pointer;
    pointer-events: auto;
    touch-action: manipulation;
  }
  button[title] {
    padding: 0;
  }
  button:active {
    translate: 0 1px;
    background: var(--_line);
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--_soft);
    }
  }
  button:is(.primary, [aria-pressed='true']) {
    background: var(--_accent);
    color: var(--arcade-on-accent, light-dark(#fff, #1c2233));
  }
  button[aria-disabled] {
    border-color: transparent;
    opacity: 0.4;
    cursor: default;
  }
  svg {
    flex: none;
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  input {
    flex: 1;
    min-width: 40px;
    height: 24px;
    accent-color: var(--_accent);
  }
  .transport,
  .pad {
    direction: ltr;
  }
  .pad {
    display: none;
    gap: 6px;
    padding: 8px;
  }
  .pad.on {
    display: flex;
  }
  .pad button {
    flex: 1;
    min-width: 24px;
    height: 50px;
    padding: 0;
    touch-action: none;
  }
  .pad svg {
    width: 24px;
  }

  .overlay {
    position: absolute;
    inset: 0;
    display: flex;
    padding: min(14px, 3cqmin);
    pointer-events: none;
  }
  .dimmed {
    background: #0a102438;
    pointer-events: auto;
  }
  .overlay > .card {
    display: grid;
    justify-items: center;
    gap: min(10px, 3cqmin);
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: min(16px, 4cqmin) min(22px, 5cqmin);
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 8px 28px #0a102459;
    text-align: center;
  }
  .high > .card {
    margin-top: 0;
  }
  .low > .card {
    margin-bottom: 0;
  }
  .title {
    font-size: clamp(11px, 8cqmin, 17px);
    font-weight: 800;
  }
  .card .row {
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  .card .primary {
    min-width: min(88px, 60cqw);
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
  slot {
    -webkit-user-select: text;
    user-select: text;
  }
  .notice {
    position: absolute;
    inset: 8px 8px auto;
    max-height: calc(100% - 16px);
    padding: 6px;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_surface);
    border: 2px solid #e5484d;
    font-size: 12px;
  }
  .notice p {
    flex: 1;
    padding: 0 6px;
    overflow-wrap: anywhere;
  }

  /* Lets the player see how the game ended before the dialog covers it. */
  @media (prefers-reduced-motion: no-preference) {
    .late {
      animation: appear 0.2s 0.45s backwards;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @media (pointer: coarse) {
    .pad.auto {
      display: flex;
    }
  }
  @container (width < 270px) {
    .transport :is([part~='back'], [part~='forward']) {
      display: none;
    }
  }
  @container (width < 230px) {
    dl div + div {
      display: none;
    }
  }
  /* Bars answer only queries that leave the height out. */
  @container (width < 150px) {
    .hud [part~='restart'] {
      display: none;
    }
  }
  @container (width < 150px) or (height < 150px) {
    .figure,
    .note {
      display: none;
    }
    button {
      min-width: 24px;
      height: 24px;
    }
  }
  @media (forced-colors: active) {
    .frame {
      outline: 1px solid;
    }
    /* The board has the colour of the frame, and its edges matter. */
    .frame .stage canvas {
      outline: 1px solid GrayText;
      outline-offset: -1px;
    }
    .swatches i {
      --_forced: var(--_system);
    }
    .dimmed {
      background: none;
    }
    [aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
