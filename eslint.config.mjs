import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/eslint-layers.mjs';

const SAME_EVERYWHERE = 'A recording must replay identically at any time and in any JavaScript engine.';

const NO_REGISTERING = {
  selector:
    "[property.name='define']:matches([object.name='customElements'], [object.property.name='customElements'])",
  message: 'Only entries register tags, through `define` from element/define.ts.',
};
const NO_POWERS = { selector: "[operator='**'], [operator='**=']", message: SAME_EVERYWHERE };
// By name, since the engines have no host types and could only reach a clock by declaring it.
const noGlobal = (name) => ({ selector: `Identifier[name='${name}']`, message: SAME_EVERYWHERE });

export default defineConfig(
  globalIgnores(['**/dist/', '.api-*/']),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-var': 'error',
      'prefer-const': 'error',
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },

  // Where the code runs. Tests and benchmarks in Node also hand functions to a page.
  {
    files: ['*.mjs', 'scripts/**', 'test/{cli,element,rooms,server,svg}/**', 'test/support/runner/**'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['demo/**', 'test/browser/**', 'test/support/*.js'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['test/browser/**', 'test/support/*.js'], languageOptions: { globals: globals.mocha } },
  {
    files: ['test/{engines,package,docs}/**', 'bench/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },

  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts', 'server/src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', NO_REGISTERING],
    },
  },
  layers,
  { files: ['src/element/define.ts'], rules: { 'no-restricted-syntax': 'off' } },
  {
    files: ['src/{core,games}/**/*.ts'],
    ignores: ['src/games/*/{element,editor}/**'],
    rules: {
      'no-restricted-syntax': ['error', NO_POWERS, noGlobal('Date'), noGlobal('performance')],
      'no-restricted-properties': [
        'error',
        ...['random', 'pow'].map((property) => ({ object: 'Math', property, message: SAME_EVERYWHERE })),
      ],
    },
  },
  // The one exception: it times the slices of a search, which changes no result.
  {
    files: ['src/games/traffic-jam/solver/slices.ts'],
    rules: { 'no-restricted-syntax': ['error', NO_POWERS] },
  },
);
