import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { publicInterface } from './manifest-plugin.mjs';

/** The contents of `custom-elements.json`. */
export function createManifest() {
  const modules = readdirSync('src', { recursive: true })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => /^src\/((games\/[^/]+\/)?element|net\/leaderboard)\/.*\.ts$/.test(file))
    .sort()
    .map((file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  // The analyzer states schema 1.0.0, which has no `readonly`. A `readme` would stand in for the package's own.
  const { readme, ...manifest } = create({ modules, plugins: [publicInterface()] });
  return { ...manifest, schemaVersion: '2.1.0' };
}
