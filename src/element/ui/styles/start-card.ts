import { css } from 'lit';

/** The key help before a game, and call-outs. */
export const startCardStyles = css`
  .keys {
    display: grid;
    grid-template-columns: auto auto;
    gap: 4px 10px;
    align-items: center;
    text-align: start;
  }
  .keys div {
    justify-self: end;
    direction: ltr;
  }
  .keys.two > p:is(:nth-child(1), :nth-child(3)) {
    border-bottom: 3px solid var(--_player-1);
    color: var(--_text);
    font-weight: 700;
  }
  .frame .keys.two > p:nth-child(3) {
    border-color: var(--_player-2);
  }
  .keys.two {
    display: grid;
    grid-template-columns: auto auto auto;
    text-align: center;
  }
  .overlay > .slim {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 14px;
    padding: 8px 10px;
  }
  /* On a small board, a second row would hide the player's piece. */
  @container (width < 290px) {
    .overlay > .slim {
      gap: 6px;
      padding: 6px;
    }
    .slim .keys {
      column-gap: 6px;
    }
    .frame .slim .primary {
      min-width: 0;
    }
    .slim .primary svg {
      display: none;
    }
  }
  .frame .compact :is(.keys, .touch) {
    display: none;
  }
  .challenge {
    position: relative;
    flex: 100%;
    justify-self: stretch;
    padding-inline: 40px;
    text-align: center;
  }
  .challenge button {
    position: absolute;
    inset-block-start: -8px;
    inset-inline-end: -8px;
    background: none;
  }
  .bar.help {
    justify-content: space-evenly;
    padding-block: 4px;
  }
  button[part~='previous'] {
    background: none;
    color: var(--_soft);
  }
  kbd {
    display: inline-block;
    min-width: 21px;
    padding: 1px 5px;
    border: solid var(--_line);
    border-width: 1px 1px 3px;
    border-radius: 6px;
    color: var(--_text);
    font: inherit;
    font-weight: 700;
    text-align: center;
  }
  .frame kbd + kbd {
    margin-left: 3px;
  }
  .touch {
    display: none;
    max-width: 170px;
  }
  .call-out {
    position: absolute;
    inset: 28% 0 auto;
    color: #fff;
    font-size: clamp(13px, 6cqmin, 30px);
    font-weight: 800;
    text-align: center;
    text-shadow: 0 2px 2px #000, 0 0 12px #000;
    white-space: pre-line;
  }
  @media (pointer: coarse) {
    .frame .keys {
      display: none;
    }
    .touch {
      display: block;
    }
  }
`;
