import { VERSION } from '../element/version.js';

/**
 * What scripts/build/loader-files.mjs makes of a module. A browser remembers a failed import by its URL, so a second
 * try needs another URL, which no static import could follow. Hence the files name what they need, and import nothing.
 */
interface File {
  needs?: string[];
  run?(require: (path: string) => object, exports: object, load: typeof loadFile): void;
}

const requests: Record<string, Promise<object> | undefined> = {};
const failures: Record<string, number> = {};
const exported: Record<string, object> = {};

async function request(path: string): Promise<object> {
  const retry = failures[path] ? `?retry=${failures[path]}` : '';
  // The folder's name keeps a cached file of one version from meeting a fresh one of another.
  const { needs = [], run } = (await import(`./parts-${VERSION}/${path}${retry}`)) as File;
  await Promise.all(needs.map(loadFile));
  run?.((needed) => exported[needed], (exported[path] = {}), loadFile);
  return exported[path];
}

/** Fetches and runs one of the loader's files, once. After a failure, the next call tries again. */
export function loadFile(path: string): Promise<object> {
  return (requests[path] ??= request(path).catch((error: unknown) => {
    requests[path] = undefined;
    failures[path] = (failures[path] ?? 0) + 1;
    throw error;
  }));
}
