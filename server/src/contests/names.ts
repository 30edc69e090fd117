import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { z } from 'zod';
import { ApiError } from '../http/api-error.js';

const MAX_CHARACTERS = 30;
/** One character may be many code points, as a family emoji is. Past this, it is a pile of accents. */
const MAX_CODE_UNITS = 120;

/** People's names and ordinary words that hold a rude one. */
const INNOCENT_WORDS = `
  analia analise anusha anushka assad assaf assia assunta assunção cummings cummins dickens dickinson dickson
  dikshit fagan fukuda fukui fukumoto fukushima fukuoka kshitij penistone shital shiitake shitake titus`
  .trim()
  .split(/\s+/);

/** Controls, marks that turn the direction of text, and blanks that pass for letters. Joiners stay: emoji and Persian need them. */
const UNSEEN = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu;

const rudeWords = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const characters = new Intl.Segmenter();

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
const words = z.array(z.string().trim().min(1).transform(fold)).default([]);

export const namesSchema = z.strictObject({ refuse: words, allow: words });

type NameRules = z.output<typeof namesSchema>;

function isRude(name: string, { refuse, allow }: NameRules): boolean {
  const allowed = [...INNOCENT_WORDS, ...allow];
  const text = fold(name).replace(/\p{L}+/gu, (word) => (allowed.includes(word) ? '' : word));
  // Spelling a word out, with a gap after each letter, does not hide it.
  const joined = text.replace(/(?<=(?:^|\P{L})\p{L})[ ._-](?=\p{L}(?:\P{L}|$))/gu, '');
  return [text, joined].some((it) => rudeWords.hasMatch(it) || refuse.some((word) => it.includes(word)));
}

/** The name as it is stored, or null if it is blank. A name that cannot be used throws an `ApiError`. */
export function readName(given: string, rules: NameRules): string | null {
  const name = given.replace(/\s/g, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize();
  if (name.length > MAX_CODE_UNITS || [...characters.segment(name)].length > MAX_CHARACTERS) {
    throw new ApiError(400, 'bad-name', `A name has at most ${MAX_CHARACTERS} characters`);
  }
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return null;
  if (isRude(name, rules)) throw new ApiError(400, 'rude-name', 'That name is not allowed. Choose another');
  return name;
}
