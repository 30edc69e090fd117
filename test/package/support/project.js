// A user's project, outside the checkout, into which the package is installed.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Resolves to what the program printed. Compilers report on stdout, so a failure shows that too. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, timeout: 600_000 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Runs one of the checkout's own tools. */
export const tool = (cwd, name, ...args) => run(cwd, join(CHECKOUT, 'node_modules/.bin', name), ...args);

function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-elements-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of the checkout as it stands, without the top-level folders named. */
export function copyCheckout(...without) {
  const copy = temporaryFolder();
  const skipped = ['.git', 'node_modules', ...without];
  cpSync(CHECKOUT, copy, { recursive: true, filter: (path) => !skipped.includes(relative(CHECKOUT, path)) });
  return copy;
}

/** Packs what has been built, and resolves to the tarball's path. */
export async function pack() {
  const copy = copyCheckout();
  // npm 10 runs `prepare` in spite of `--ignore-scripts`.
  const manifest = readJson(copy, 'package.json');
  delete manifest.scripts.prepare;
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const [{ filename }] = JSON.parse(await run(copy, 'npm', 'pack', '--ignore-scripts', '--json'));
  return join(copy, filename);
}

export const install = (project, ...specifiers) =>
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specifiers);

/** Resolves to the folder of a new project that holds `apps` and has these npm specifiers installed. */
export async function createProject(...specifiers) {
  const project = temporaryFolder();
  cpSync(new URL('../apps', import.meta.url), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await install(project, ...specifiers);
  return project;
}

/** Runs a module's text in the project, in plain Node, and resolves to the JSON that it printed. */
export async function evaluate(project, source) {
  return JSON.parse(await run(project, process.execPath, '--input-type=module', '--eval', source));
}
