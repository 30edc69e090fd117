import { css } from 'lit';

/** The page's custom properties with their defaults. */
export const themeStyles = css`
  .frame {
    --_surface: var(--arcade-surface, light-dark(#fff, #1c2233));
    --_text: var(--arcade-text, light-dark(#1c2233, #f0f3fa));
    --_accent: var(--arcade-accent, light-dark(#2b59d9, #ffc94d));
    --_on-accent: var(--arcade-on-accent, light-dark(#fff, #1c2233));
    --_soft: color-mix(in srgb, var(--_text) 72%, var(--_surface));
    --_line: color-mix(in srgb, var(--_text) 16%, var(--_surface));
    --_tint: color-mix(in srgb, var(--_text) 7%, var(--_surface));
    --_radius: var(--arcade-radius, 14px);
  }
`;
