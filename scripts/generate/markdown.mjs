export const code = (text) => `\`${text}\``;

/** Prettier aligns the columns afterwards. */
export function table(headings, rows) {
  const line = (cells) =>
    `| ${cells.map((cell = '') => cell.replace(/\s*\n\s*/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  return `\n${[headings, headings.map(() => '-'), ...rows].map(line).join('\n')}\n`;
}
