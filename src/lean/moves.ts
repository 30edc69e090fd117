import { refusal } from './refusal.js';

export const looksLikeMoves = (): boolean => false;

export function parseMoves(): never {
  throw refusal('A list of moves as text');
}
