// Rows of values as text for a terminal, and as CSV.

export type Row = readonly (string | number | null)[];

/** File names and bots' messages come from other people. Control characters in them would steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');
}

/** Aligned columns. One that holds numbers is aligned to the right. */
export function formatTable(rows: readonly Row[]): string {
  const texts = rows.map((row) => row.map((value) => printable(String(value ?? ''))));
  const columns = rows[0].map((_, column) => ({
    width: texts.reduce((widest, row) => Math.max(widest, row[column].length), 0),
    isNumeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  const pad = (text: string, column: number): string => {
    const { width, isNumeric } = columns[column];
    return isNumeric ? text.padStart(width) : text.padEnd(width);
  };
  return texts.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

function csvField(value: Row[number]): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet would run text that starts like a formula. It may also split the line at a semicolon.
  const text = printable(value).replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The byte order mark tells Excel that names are in UTF-8. */
export function formatCsv(rows: readonly Row[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(csvField).join(',')}\r\n`).join('')}`;
}
