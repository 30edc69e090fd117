import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A Rollup plugin that removes the modules and declarations whose source is gone. Emptying `dist`
 * before each build would do too, but would break a demo or a test run that is reading it.
 */
export function pruneStaleFiles() {
  return {
    name: 'prune-stale-files',
    writeBundle({ dir, preserveModulesRoot }) {
      for (const file of readdirSync(dir, { recursive: true })) {
        const stem = /^(?!(?:cdn|types)[\\/])(.+)\.(js|d\.ts)$/.exec(file)?.[1];
        if (stem && !existsSync(join(preserveModulesRoot, `${stem}.ts`))) {
          rmSync(join(dir, file), { force: true });
        }
      }
    },
  };
}
