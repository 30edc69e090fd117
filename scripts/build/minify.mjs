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

/** A Rollup plugin. A marked name gets the same short one in all files of a build, and never one of `reserved`. */
export function minifier(reserved) {
  let cache = {};
  return {
    name: 'minify',
    renderChunk(source, { fileName, moduleIds }, { format }) {
      const { code, map, errors, mangleCache } = minifySync(fileName, source, {
        module: format !== 'iife',
        sourcemap: true,
        compress: { target: 'es2022' },
        mangleProps: { include: INTERNAL, reserved, cache },
        // A classic script is decoded like its page, which may not be UTF-8.
        codegen: { asciiOnly: format === 'iife', legalComments: 'none' },
      });
      if (errors.length) this.error(errors[0].message);
      cache = { ...cache, ...mangleCache };
      return { code: moduleIds.some((id) => id.includes('lit-html')) ? `${code}\n${NOTICE}` : code, map };
    },
  };
}
