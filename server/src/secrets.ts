import { createHash, randomBytes } from 'node:crypto';

/** For a token or a ticket. */
export function randomSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** For an id or a seed. It never starts with a sign, which a spreadsheet would take for a formula. */
export function randomId(): string {
  return randomBytes(10).toString('hex');
}

export function hash(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}
