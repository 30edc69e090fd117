// Runs the built command as a user would, in a folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Its only shortest solutions start with C, then B+3 and A+4. */
export const PUZZLE = '..B...\n..B...\nAAB...\n......\n..CC..\n......\n';

const root = mkdtempSync(join(tmpdir(), 'arcade-cli-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A new folder with these files, by path. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, 'test-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** @param words - A list, or a text that is split at its spaces. */
export function start(words, { files, cwd = folderWith(files), input = '' } = {}) {
  const child = spawn(process.execPath, [MAIN, ...(words.split?.(' ') ?? words)], { cwd });
  child.stdin.end(input);
  const ended = Promise.all([child.stdout.toArray(), text(child.stderr), once(child, 'close')]);
  const result = ended.then(([chunks, err, [code]]) => ({
    code,
    out: String(Buffer.concat(chunks)),
    err,
    cwd,
  }));
  return { child, result };
}

export const run = (words, options) => start(words, options).result;

export const jsonLines = (out) =>
  out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
