import { css } from 'lit';

/** The frame and the canvas. Properties that start with `--_` are private, and `layOut` and `Surface` set those of size. */
export const frameStyles = css`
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
    --_player-1: var(--_accent);
    --_player-2: #d9480f;
    --_min-width: 260px;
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
  .frame[inert] {
    opacity: 0.5;
  }
  .frame.printed {
    color-scheme: light;
  }
  .printed .swatches i {
    --_printed: var(--_on-paper);
  }
  .frame[data-diagram] {
    --_min-width: 0px;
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
  .frame.active,
  .active .stage {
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
    /* Not the shorthand, which the minifier would put after transition-behavior, and so reset that. */
    transition-duration: 1ms;
    transition-timing-function: step-start;
    transition-property: color, content, visibility;
    transition-behavior: allow-discrete;
    forced-color-adjust: none;
  }
`;
