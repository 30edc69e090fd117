import { css } from 'lit';

/** What changes with the room and the device: bars beside the board, touch screens, paper and forced colours. */
export const adaptations = css`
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

  @media (pointer: coarse) {
    .frame {
      --_min-width: 320px;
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
  /* A fifth button would push the figures onto a second line. The menu has Full screen too. */
  @container (width < 400px) {
    [part~='menu'] + [part~='fullscreen']:has(+ [part~='mute']) {
      display: none;
    }
  }
  /* Three figures do not fit between the buttons of a small board. Beside the board, there is height to spare. */
  @container (width < 290px) {
    .beside .hud > dl,
    .hud > dl:has(> :nth-child(3)) {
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
