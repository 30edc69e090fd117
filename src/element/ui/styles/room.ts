import { css } from 'lit';

/** The cards of a room, and its line of news. */
export const roomStyles = css`
  .room-players {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    width: 100%;
  }
  .room-players > div {
    min-width: 76px;
    padding: 4px 8px;
    border: 2px solid var(--_line);
    border-radius: var(--_radius);
  }
  .room-players .name {
    font-weight: 800;
  }
  .room-players > .ready {
    border-color: var(--_accent);
  }
  .room-players > .ready .note {
    color: var(--_text);
    font-weight: 700;
  }
  .room-players > :is(.free, .away) {
    border-style: dashed;
  }
  .room-text {
    max-width: 240px;
  }
  .room-link {
    display: grid;
    gap: 4px;
    width: 100%;
  }
  /* A phone zooms in on a field with smaller text. */
  .room-link input {
    width: 0;
    min-width: 100%;
    padding: 4px 8px;
    border: 1px solid var(--_soft);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 16px;
    direction: ltr;
    text-overflow: ellipsis;
    -webkit-user-select: text;
  }
  .room-news {
    position: absolute;
    inset: auto 4px 4px;
    width: fit-content;
    margin-inline: auto;
    padding: 3px 12px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_surface) 88%, transparent);
    font-size: 12px;
    font-weight: 700;
    text-align: center;
    pointer-events: none;
  }
`;
