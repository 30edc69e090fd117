/** `board=`, then perhaps the start of a link, then an unescaped fumen, then perhaps the link's fragment. */
const PASTED_FUMEN = /(?<=[?&])board=(?:https?:.*?|[^&]*?)([vmd]\d{3}@[^&#]*)(?:#[^&]*)?/i;

/**
 * The parameters of embed.html. People paste a fumen, or a link to one, after `board=` without escaping it.
 * Read as usual, its `+` would become a space, and an `&` or a `#` in the link would cut it off.
 */
export function readAddress({ search, hash }: { search: string; hash: string }): URLSearchParams {
  const address = search + hash;
  const [, fumen] = PASTED_FUMEN.exec(address) ?? [];
  if (!fumen) return new URLSearchParams(search);
  const [rest] = address.replace(PASTED_FUMEN, '').split('#');
  const parameters = new URLSearchParams(rest);
  parameters.set('board', fumen);
  return parameters;
}
