const pieces = (...colors) =>
  Object.fromEntries([...'ijlostz'].map((type, i) => [`piece-${type}`, colors[i % colors.length]]));

/** Values of the `--arcade-*` properties, by theme. */
const THEMES = {
  Default: {},
  Handheld: {
    surface: '#d7e3a8',
    text: '#1e3310',
    accent: '#2f4d1a',
    'on-accent': '#e6efc4',
    font: 'ui-monospace, monospace',
    radius: '4px',
    board: '#a9c25d',
    grid: '#1e331014',
    wall: '#6f8c3a',
    snake: '#2f4d1a',
    apple: '#f4f9dc',
    ghost: '#2f4d1a',
    mark: '#d7e3a8',
    ...pieces('#2f4d1a', '#4d6f26'),
    'red-car': '#1e3310',
    vehicle: '#6f8c3a',
    glass: '#d7e3a8',
    marker: '#f4f9dc',
  },
  Neon: {
    surface: '#170b2e',
    text: '#f6ecff',
    accent: '#2df0e0',
    'on-accent': '#170b2e',
    board: '#0b0418',
    grid: '#b26bff24',
    wall: '#47247f',
    snake: '#ff3fb4',
    apple: '#2df0e0',
    ghost: '#b26bff',
    ...pieces('#2df0e0', '#7d7bff', '#ff8a3f', '#fff04d', '#6dff8a', '#b26bff', '#ff3fb4'),
    'red-car': '#ff3f6c',
    vehicle: '#7d5bff',
    marker: '#2df0e0',
  },
  Paper: {
    surface: '#fbf5e6',
    text: '#2e2620',
    accent: '#b23a22',
    'on-accent': '#fff',
    font: 'Georgia, serif',
    radius: '2px',
    board: '#efe4c9',
    grid: '#2e262012',
    wall: '#8a7a66',
    snake: '#2e2620',
    apple: '#c8452b',
    ghost: '#8a7a66',
    ...pieces('#5d8a8a', '#3f5878', '#cf8a45', '#d9b550', '#7d9460', '#86607f', '#c8452b'),
    'red-car': '#c8452b',
    vehicle: '#7f9399',
    marker: '#b23a22',
  },
};

export const THEME_NAMES = Object.keys(THEMES);

/** The others are light. What a theme leaves unset, such as the colours of cars, follows this. */
const COLOR_SCHEMES = { Default: 'light dark', Neon: 'dark' };

/** The style rule that gives a game of the manifest a theme and pictures, whatever page it is on. */
export function themeRule(theme, pictures, { tagName, cssProperties }) {
  const lines = cssProperties.flatMap(({ name }) => {
    // In the code to copy, a `<` could end the `<style>`.
    const value = pictures[name]?.replaceAll('<', '\\3c ') ?? THEMES[theme][name.replace('--arcade-', '')];
    return value ? `  ${name}: ${value};\n` : [];
  });
  return `${tagName} {\n  color-scheme: ${COLOR_SCHEMES[theme] ?? 'light'};\n${lines.join('')}}`;
}
