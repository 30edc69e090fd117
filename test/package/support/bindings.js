// Frameworks differ in what they do with false, null and undefined. Each page has `show(tag, props, spelling)`.
import assert from 'node:assert/strict';
import { withPage } from './browser.js';
import { installed, project } from './installed.js';
import { readJson } from './project.js';
import { BOARD } from './puzzle.js';

export const ELEMENTS = readJson(installed, 'custom-elements.json').modules.flatMap((it) => it.declarations);

const BOARDS = {
  'snake-game': Array(8).fill('........').join('/'),
  'tetris-game': '#.........',
  'traffic-jam': BOARD,
};
const SAMPLES = {
  keys: { pause: ['KeyQ'] },
  labels: { ok: 'Fine' },
  goal: 'score:5',
  sequence: 'TI',
  share: '/here',
  server: '/scores',
};

/** These warn without a running server. They are texts like `seed`, and bind by the same code. */
const NEED_A_SERVER = ['contest', 'room'];

/** A valid value other than the default. */
function sampleOf(tag, { fieldName, type, keywords, min, max, default: usual }) {
  if (fieldName === 'board') return BOARDS[tag];
  if (fieldName === 'src') return `data:,${encodeURIComponent(BOARDS[tag])}`;
  if (fieldName in SAMPLES) return SAMPLES[fieldName];
  if (type.text === 'boolean') return true;
  if (keywords) return keywords.find((keyword) => `'${keyword}'` !== usual);
  if (min === undefined) return 'sample';
  return Math.min(max, (Number(usual) || min) + 1);
}

/** Runs in the page, and lists what went wrong. */
async function tryBindings(tag, spelling, bindings) {
  const faults = [];
  const pristine = document.createElement(tag);
  const game = () => document.querySelector(tag);
  const show = async (props) => {
    await window.show(tag, props, spelling);
    await game().updateComplete;
  };
  const expect = (name, wanted, when) => {
    const [found, text] = [game()[name], wanted].map((value) => JSON.stringify(value));
    if (found !== text) faults.push(`${name} is ${found} ${when}, not ${text}`);
  };
  const expectUnset = ({ name, fieldName }, when) => {
    expect(fieldName, pristine[fieldName], when);
    // Preact unsets with an empty text, which leaves an empty attribute, as it does on native elements.
    if (game().getAttribute(name)) faults.push(`${name} is still an attribute ${when}`);
  };
  const flags = bindings.filter(({ type }) => type.text.includes('boolean'));

  for (const [unset, list] of [
    [undefined, bindings],
    [null, bindings],
    [false, flags],
  ]) {
    await window.show(null);
    await show(Object.fromEntries(list.map((binding) => [binding[spelling], unset])));
    for (const binding of list) expectUnset(binding, `when it starts as ${unset}`);
  }
  await show({ share: true, sound: true });
  for (const name of ['share', 'sound']) expect(name, true, 'once it is true');
  for (const binding of bindings) {
    const { [spelling]: name, fieldName, sample } = binding;
    const ways = {
      'when it is left out': {},
      'after undefined': { [name]: undefined },
      'after null': { [name]: null },
    };
    if (flags.includes(binding)) ways['after false'] = { [name]: false };
    // Tetris has hold only under its modern rules.
    const others = fieldName === 'noHold' ? { rules: 'modern' } : {};
    for (const [when, props] of Object.entries(ways)) {
      await show({ ...others, [name]: sample });
      expect(fieldName, sample, 'once it is set');
      await show({ ...others, ...props });
      expectUnset(binding, when);
    }
  }
  return faults;
}

/** @param spellings - The manifest's keys for the names to bind by: as in `show-ids`, and as in `showIds`. */
export function testBindings(t, script, spellings = ['name', 'fieldName']) {
  return withPage(
    project,
    `<div id="app"></div><script type="module" src="${script}"></script>`,
    async (page) => {
      for (const { tagName, attributes } of ELEMENTS.filter(({ tagName }) => tagName in BOARDS)) {
        const bindings = attributes
          .filter(({ name }) => !NEED_A_SERVER.includes(name))
          .map((it) => ({ ...it, sample: sampleOf(tagName, it) }));
        for (const spelling of spellings) {
          await t.test(`sets and unsets each of <${tagName}>, by ${spelling}`, async () => {
            assert.deepEqual(await page.evaluate(tryBindings, tagName, spelling, bindings), []);
          });
        }
      }
    },
  );
}
