import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { project } from './installed.js';
import { tool } from './project.js';

/** As demanding as a user's settings get. Only TypeScript's own libraries go unchecked. */
const STRICT = {
  strict: true,
  exactOptionalPropertyTypes: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  noEmit: true,
  module: 'NodeNext',
  target: 'ES2022',
  lib: ['ES2022', 'DOM'],
  types: [],
};

/** Writes a tsconfig into the project, and gives its name. */
export function writeConfig(include, options = {}, rest = {}) {
  const config = { include, compilerOptions: { ...STRICT, ...options }, ...rest };
  writeFileSync(join(project, 'tsconfig.check.json'), JSON.stringify(config));
  return 'tsconfig.check.json';
}

/** Rejects with the compiler's errors, or resolves to the list of files that it read. */
export function typeCheck(include, options, compiler = 'tsc') {
  return tool(project, compiler, '--project', writeConfig(include, options), '--listFiles');
}
