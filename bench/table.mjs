/** Three significant digits, or all those before the point. */
function formatNumber(value) {
  return value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

function formatCell(value = '–') {
  return typeof value === 'number' ? formatNumber(value) : value.replaceAll('|', '\\|');
}

/** A Markdown table of objects, whose keys are the columns. Numbers are set to the right. */
export function formatTable(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))].map((title) => {
    const cells = [title, ...rows.map((row) => formatCell(row[title]))];
    const width = Math.max(3, ...cells.map((cell) => cell.length));
    const numeric = rows.some((row) => typeof row[title] === 'number');
    const padded = cells.map((cell) => (numeric ? cell.padStart(width) : cell.padEnd(width)));
    return padded.toSpliced(1, 0, (numeric ? ':' : '').padStart(width, '-'));
  });
  return columns[0].map((_, line) => `| ${columns.map((cells) => cells[line]).join(' | ')} |`).join('\n');
}
