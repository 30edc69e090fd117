// An id may hold characters that mean something else in a line of text. Those are written as `~` and a UTF-16
// code. A percent sign would itself be escaped in a URL.

/** Escapes what `special`, a global pattern of single UTF-16 units, matches. It must match `~`. */
export function escapeId(id: string, special: RegExp): string {
  return id.replace(special, (unit) => `~${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function unescapeId(text: string): string {
  return text.replace(/~([\da-f]{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
