import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { SNAKE_LABELS } from '../../src/games/snake/element/labels.ts';
import { TETRIS_LABELS } from '../../src/games/tetris/element/labels.ts';
import { TRAFFIC_LABELS } from '../../src/games/traffic-jam/element/labels.ts';
import { LANGUAGES } from '../../src/loader/languages.ts';
import { ENGLISH } from '../../src/element/ui/english.ts';

const SOURCE = new URL('../../src/', import.meta.url);
/** An empty text is a default that each game may replace, so it has nothing to translate. */
const SHARED = Object.fromEntries(Object.entries(ENGLISH).filter(([, label]) => label !== ''));
const OWN = { 'snake-game': SNAKE_LABELS, 'tetris-game': TETRIS_LABELS, 'traffic-jam': TRAFFIC_LABELS };
const ALL = Object.assign({}, SHARED, ...Object.values(OWN));
/** Key codes begin with a capital. */
const OPTIONAL = /^(dir$|error$|[A-Z])/;
const WHOLE_NUMBERS = [...Array(200).keys(), 1000, 1_000_000];

const files = readdirSync(new URL('locales', SOURCE))
  .filter((file) => file !== 'add-language.ts')
  .map((file) => file.replace('.ts', ''));
for (const file of files) await import(new URL(`locales/${file}.ts`, SOURCE));

const setOf = (lang, game) =>
  globalThis.arcadeLabels.find((set) => set.lang === lang && set.game === game).labels;
const formsOf = (label) => (typeof label === 'string' ? { other: label } : label);
const placeholdersOf = (text) => [...new Set(text.match(/\{.*?\}/g))].sort();

/** Every label that a language gives a game, beside the English one. */
function pairsOf(lang) {
  return Object.entries(OWN).flatMap(([game, own]) =>
    Object.entries({ ...setOf(lang), ...setOf(lang, game) }).map(([name, label]) => ({
      where: `${game} ${name}`,
      label,
      english: own[name] ?? SHARED[name] ?? ALL[name] ?? '',
    })),
  );
}

describe('the languages', () => {
  it('are all in the list of the loader', () => assert.deepEqual(LANGUAGES.toSorted(), files.toSorted()));

  for (const lang of files) {
    const plurals = new Intl.PluralRules(lang);
    const numbersByForm = {};
    for (const number of WHOLE_NUMBERS) (numbersByForm[plurals.select(number)] ??= []).push(number);

    it(`${lang} has every label, and no other`, () => {
      for (const [game, own] of Object.entries(OWN)) {
        const given = { ...setOf(lang), ...setOf(lang, game) };
        const needed = Object.keys({ ...SHARED, ...own }).filter((name) => !OPTIONAL.test(name));
        const missing = needed.filter((name) => !given[name]);
        const stray = Object.keys(given).filter((name) => !(name in ALL) && !OPTIONAL.test(name));
        const reworded = Object.keys(own).filter((name) => name in SHARED && own[name] !== SHARED[name]);
        const notReworded = reworded.filter((name) => !setOf(lang, game)[name]);
        assert.deepEqual({ missing, stray, notReworded }, { missing: [], stray: [], notReworded: [] }, game);
      }
    });

    it(`${lang} keeps every placeholder but the English message`, () => {
      for (const { where, label, english } of pairsOf(lang)) {
        const wanted = placeholdersOf(formsOf(english).other).filter((it) => it !== '{message}');
        for (const [form, text] of Object.entries(formsOf(label))) {
          // A form for one number alone may spell it out. French and Portuguese say 0 as they say 1.
          const spelt = form !== 'other' && numbersByForm[form].filter((it) => it && it <= 1000).length === 1;
          assert.deepEqual(placeholdersOf(spelt ? `${text}{count}` : text), wanted, `${where} ${form}`);
        }
      }
    });

    it(`${lang} has its plural forms`, () => {
      const wanted = Object.keys({ ...numbersByForm, other: [] }).sort();
      for (const { where, label } of pairsOf(lang))
        if (typeof label !== 'string') assert.deepEqual(Object.keys(label).sort(), wanted, where);
    });
  }
});

/** The names that an argument spells out: a text, either side of a condition, or the keys of an object. */
function namesIn(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(namesIn);
  return ts.isObjectLiteralExpression(node) ? node.properties.flatMap(({ name }) => name?.text ?? []) : [];
}

/** A button that is given its own words uses its name only as a part. */
const hasOwnWords = ({ arguments: [, , look] }) =>
  look && namesIn(look).some((key) => key === 'text' || key === 'label');

/** The argument of a call that names labels, if it has one. */
function labelArgumentOf(call) {
  const called = call.expression.getText();
  if (/\b(localize|widgets\.figures)$/.test(called)) return call.arguments[0];
  if (called.endsWith('widgets.button') && !hasOwnWords(call)) return call.arguments[0];
  if (called === 'toolButton' && !hasOwnWords(call)) return call.arguments[1];
}

function labelsUsedIn(file) {
  const used = [];
  const visit = (node) => {
    const argument = ts.isCallExpression(node) && labelArgumentOf(node);
    if (argument) used.push(...namesIn(argument));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(new URL(file, SOURCE), 'utf8'), ts.ScriptTarget.Latest, true));
  return used;
}

describe('the source', () => {
  it('names only labels that exist', () => {
    const used = readdirSync(SOURCE, { recursive: true })
      .filter((file) => /^(element|games)\b.*\.ts$/.test(file))
      .flatMap((file) => labelsUsedIn(file).map((name) => ({ file, name })));
    const unknown = used.filter(({ file, name }) => {
      const game = Object.keys(OWN).find((tag) => file.includes(tag.split('-')[0]));
      return !(name in (game ? { ...ENGLISH, ...OWN[game] } : ALL));
    });
    assert.ok(used.length > 80, 'The search finds the calls');
    assert.deepEqual(unknown, []);
  });
});
