import { css } from 'lit';

/** What a contest adds to the cards. */
export const contestStyles = css`
  /* The figures are those of a stand-in too. The canvas stays, since it holds the focus. */
  .before-ticket :is(canvas, .hud > dl) {
    opacity: 0;
  }
  .before-ticket .stage {
    background: var(--_tint);
  }
  .contest {
    display: grid;
    justify-items: center;
    gap: 4px;
    max-width: 240px;
  }
  .slim > .contest {
    order: 1;
    flex: 100%;
    max-width: none;
  }
  .delayed .contest {
    min-width: min(100%, 200px);
    padding-top: 8px;
    border-top: 1px solid var(--_line);
  }
  .rank {
    font-size: 16px;
    font-weight: 800;
  }
  .card .row:is(.name, .player) {
    flex-wrap: nowrap;
    max-width: 100%;
  }
  .player {
    overflow-wrap: anywhere;
  }
  .player button {
    background: none;
  }
  /* Safari on a phone zooms into a field with smaller text. */
  .name input {
    width: 140px;
    height: calc(var(--_button) - 4px);
    padding: 0 8px;
    border: 1px solid var(--_soft);
    border-radius: calc(var(--_radius) * 0.6);
    background: none;
    color: inherit;
    font: inherit;
    font-size: 16px;
    pointer-events: auto;
    -webkit-user-select: text;
    user-select: text;
  }
  .name input::placeholder {
    color: var(--_soft);
  }
  /* It lies over the card, so that nothing moves under the pointer. */
  .wait {
    position: absolute;
    inset: auto 0 8px;
    width: fit-content;
    margin-inline: auto !important;
    padding: 2px 10px;
    border-radius: var(--_radius);
    background: var(--_surface);
    animation: appear 0.2s 0.4s backwards;
  }
`;
