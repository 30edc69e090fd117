import { statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';

/** The full path of the first of these programs that exists. A bare name is looked up on `PATH`. */
export function findProgram(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names
    .flatMap((name) => (basename(name) === name ? folders.map((dir) => resolve(dir, name)) : resolve(name)))
    .find(isFile);
}

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false; // Missing, or in a folder that this user may not read.
  }
}
