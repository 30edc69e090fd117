import { minifySync } from 'oxc-minify';

/** Stands for the licence header that each of Lit's modules repeats. */
const NOTICE = '/*! MIT. Includes Lit, (c) Google LLC, BSD-3-Clause */';

/** How Lit marks the properties that are its own business. */
const INTERNAL = /^_\$/;

/** The options with which esbuild marks our internal names in the same way, without touching Lit's code. */
export const markInternal = (names) => ({
  mangleProps: new RegExp(`^(${names.join('|')})$`),
  mangleCache: Object.fromEntries(names.map((name) => [name, `_$_${name}`])),
});

/** The commonest first. Names compress better if only a few of these come second. */
const LETTERS = [...'etnrialsocudfpmhgbvyxkwjzqTSEMCPRLADIONBFHGUVWYXKJZQ$_'];
const pairs = (seconds) => LETTERS.flatMap((first) => seconds.map((second) => first + second));
const SHORT_NAMES = [...LETTERS, ...pairs(LETTERS.slice(0, 16)), ...pairs(LETTERS.slice(16))];

/** The marked names in some code, the most used first. */
function markedNames(code) {
  const counts = new Map();
  for (const name of code.match(/(?<![\w$])_\$[\w$]+/g) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
}

/** A Rollup plugin. A marked name gets the same short one in all files of a build, and never one of `reserved`. */
export function minifier(reserved) {
  const cache = {};
  return {
    name: 'minify',
    renderChunk(source, { fileName, moduleIds }, { format }) {
      const unmarked = source.match(/(?<=\.)[\w$]{1,2}(?![\w$])/g) ?? [];
      const taken = new Set([...reserved, ...unmarked, ...Object.values(cache)]);
      const free = SHORT_NAMES.filter((name) => !taken.has(name));
      for (const name of markedNames(source)) cache[name] ??= free.shift();
      const { code, map, errors } = minifySync(fileName, source, {
        module: format !== 'iife',
        sourcemap: true,
        compress: { target: 'es2022' },
        mangleProps: { include: INTERNAL, reserved, cache },
        // A classic script is decoded like its page, which may not be UTF-8.
        codegen: { asciiOnly: format === 'iife', legalComments: 'none' },
      });
      if (errors.length) this.error(errors[0].message);
      return { code: moduleIds.some((id) => id.includes('lit-html')) ? `${code}\n${NOTICE}` : code, map };
    },
  };
}
