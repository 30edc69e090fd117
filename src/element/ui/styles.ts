import { css } from 'lit';

/** Properties that start with `--_` are private. `layOut` and `Surface` set those of size. */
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
  :host([data-fullscreen]) {
    all: initial !important;
    color-scheme: inherit !important;
    position: fixed !important;
    inset: 0 !important;
    z-index: 9999 !important;
  }
  :host(:is(:fullscreen, [data-fullscreen])) .frame {
    border-radius: 0;
    touch-action: none;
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
    --_least-width: 260px;
    --_button: 36px;
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    max-height: inherit;
    overflow: hidden auto;
    scrollbar-width: none;
    overflow-wrap: break-word;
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
  .frame.printed {
    color-scheme: light;
  }
  .frame[data-diagram] {
    --_least-width: 0px;
  }
  /* Gives the element a natural width that can still shrink to nothing. No text ever widens it. */
  .frame::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, var(--_width));
  }
  .frame > :not(.pad) {
    container-type: inline-size;
    flex: none;
  }
  .frame * {
    box-sizing: border-box;
    margin: 0;
  }
  /* An outline on the frame itself would have Chromium repaint all of it whenever the canvas changes. */
  .frame:has(canvas:focus-visible)::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 2;
    border: 2px solid var(--_accent);
    border-radius: inherit;
    pointer-events: none;
  }
  @supports not selector(:has(a)) {
    .frame canvas:focus-visible {
      outline: 2px solid var(--_accent);
      outline-offset: -1px;
    }
  }
  :focus-visible:not(canvas) {
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
  }

  .frame .stage {
    position: relative;
    flex: auto;
    width: 100%;
    min-height: 0;
    max-height: var(--_height);
    aspect-ratio: var(--_ratio);
    overflow: hidden;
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
  .frame.steered,
  .steered .stage {
    touch-action: none;
  }
  .covered .stage {
    opacity: 0;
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
    transition-property: color, content, visibility;
    transition-behavior: allow-discrete;
    forced-color-adjust: none;
  }

  /* Bars wrap, so that nothing is ever out of sight. */
  .bar,
  .row {
    display: flex;
    align-items: center;
  }
  .bar {
    flex-wrap: wrap;
    justify-content: end;
    min-height: 48px;
    padding: 2px 6px;
  }
  .hud {
    order: -1;
  }
  .hud > [part~='restart'] {
    margin-inline-end: auto;
  }
  dl {
    display: flex;
    overflow-wrap: anywhere;
  }
  .hud > dl {
    flex: 1 1 calc(var(--_characters) * 6px);
    flex-wrap: wrap;
    /* The gaps give way before the figures take a second line, as beside four buttons on a phone. */
    column-gap: clamp(6px, min(5.5cqw, 37% - 37px), 20px);
    padding: 2px 6px;
    container-type: inline-size;
  }
  dt {
    color: var(--_soft);
    font-size: clamp(9px, 6cqw, 10px);
    font-weight: 700;
    text-transform: uppercase;
  }
  dd {
    font-size: clamp(12px, 160cqw / var(--_characters), 18px);
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }

  /* The gap between buttons is their border, which can be pressed too. */
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 5px;
    min-width: var(--_button);
    max-width: 100%;
    min-height: var(--_button);
    padding: 0 12px;
    border: 2px solid transparent;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_tint) padding-box;
    color: inherit;
    font: inherit;
    font-weight: 700;
    overflow-wrap: anywhere;
    cursor: pointer;
    pointer-events: auto;
    touch-action: manipulation;
  }
  button[title] {
    padding: 0;
  }
  button:active {
    background-color: var(--_line);
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 1px var(--_soft);
    }
  }
  button:is(.primary, [aria-pressed='true']) {
    background-color: var(--_accent);
    color: var(--arcade-on-accent, light-dark(#fff, #1c2233));
  }
  button[aria-disabled] {
    box-shadow: none;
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
    flex: none;
    justify-content: space-between;
    gap: 12px;
    padding: 6px;
  }
  .pad.on {
    display: flex;
  }
  .left-handed .pad {
    flex-direction: row-reverse;
  }
  .thumb {
    display: flex;
    flex: 1;
    max-width: 220px;
    flex-wrap: wrap;
  }
  .thumb button {
    flex: 40%;
    min-width: 44px;
    height: 50px;
    padding: 0;
    touch-action: none;
  }
  .thumb svg {
    width: 24px;
  }
  [part*='rotate'] {
    order: -1;
  }
  [part~='soft-drop'] {
    order: 1;
  }
  .frame .cross {
    display: grid;
    max-width: 162px;
    grid-template: repeat(3, 46px) / repeat(3, 1fr);
    margin: auto;
    background: radial-gradient(circle, var(--_line) 5px, var(--_tint) 6px) center / 34% 34% no-repeat;
  }
  .cross button {
    grid-area: 2 / 2;
    height: auto;
    border-width: 0;
  }
  .cross [part$='up'] {
    grid-row: 1;
    border-radius: var(--_radius) var(--_radius) 0 0;
  }
  .cross [part$='down'] {
    grid-row: 3;
    border-radius: 0 0 var(--_radius) var(--_radius);
  }
  .cross [part$='left'] {
    grid-column: 1;
    border-radius: var(--_radius) 0 0 var(--_radius);
  }
  .cross [part$='right'] {
    grid-column: 3;
    border-radius: 0 var(--_radius) var(--_radius) 0;
  }

  /* The bars form a column on the side of the stronger hand. A first group of buttons gets the other side. */
  .frame.beside {
    min-height: var(--_height);
    padding-left: calc(100% - var(--_column));
  }
  .beside.left-handed {
    padding: 0 calc(100% - var(--_column)) 0 0;
  }
  .beside .hud {
    margin-bottom: auto;
  }
  .beside .stage {
    position: absolute;
    inset: 0 var(--_column) 0 var(--_other-column);
    width: auto;
    max-height: none;
    aspect-ratio: auto;
  }
  .beside.left-handed .stage {
    inset: 0 var(--_other-column) 0 var(--_column);
  }
  .beside .pad {
    justify-content: flex-end;
  }
  .beside .thumb {
    margin: 0;
  }
  .beside .thumb:not(:last-child) {
    position: absolute;
    inset: auto auto 6px 6px;
    width: calc(var(--_column) - 12px);
  }
  .beside.left-handed .thumb:not(:last-child) {
    inset: auto 6px 6px auto;
  }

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
  /* A card keeps presses from the board, but leaves the bars to work. */
  .frame :is(.wide, .dimmed > .card) {
    pointer-events: auto;
  }
  .frame:has(.dimmed) .stage {
    pointer-events: none;
  }
  .overlay > .card {
    display: grid;
    justify-items: center;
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
    .frame {
      --_least-width: 320px;
      --_button: 44px;
    }
    .pad.auto {
      display: flex;
    }
  }
  @container (width < 230px) {
    .hud > dl,
    .transport input {
      flex-basis: 100%;
      order: -1;
    }
  }
  /* Many figures need a row to themselves. */
  @container (width < 400px) {
    .hud > dl:has(> :nth-child(4)) {
      flex-basis: 100%;
      order: -1;
    }
  }
  @media print {
    canvas {
      max-width: 100%;
      object-fit: contain;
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
    [aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
