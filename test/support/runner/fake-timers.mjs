import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Serves `@sinonjs/fake-timers`, which is published as CommonJS only, as the module `/fake-timers.js`. */
export function fakeTimersPlugin() {
  let bundling;
  return {
    name: 'fake-timers',
    async serve({ path }) {
      if (path !== '/fake-timers.js') return;
      bundling ??= build({
        entryPoints: ['@sinonjs/fake-timers'],
        absWorkingDir: fileURLToPath(new URL('../../..', import.meta.url)),
        external: ['util', 'timers', 'timers/promises'],
        bundle: true,
        format: 'esm',
        write: false,
      });
      return (await bundling).outputFiles[0].text;
    },
  };
}
