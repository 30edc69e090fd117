import { css } from 'lit';

/** The card at the end of a game. */
export const cardStyles = css`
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
    color: var(--arcade-on-accent, light-dark(#fff, #1c2233));
    font-weight: 800;
  }
  @media (prefers-reduced-motion: no-preference) {
    .record {
      animation: record 0.6s 0.6s cubic-bezier(0.3, 2.2, 0.5, 1) backwards;
    }
  }
  @keyframes record {
    from {
      scale: 0;
      rotate: -12deg;
    }
  }
`;
