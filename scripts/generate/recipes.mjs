// The code blocks of docs/frameworks.md, which are the files that test/package runs.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';

const RECIPES = [
  'react/arcade.tsx',
  'react/server-rendered.tsx',
  'vue/vite.config.mjs',
  'vue/Arcade.vue',
  'preact/arcade.tsx',
  'svelte/Arcade.svelte',
  'angular/arcade.ts',
];

export function recipeSections() {
  return Object.fromEntries(
    RECIPES.map((file) => {
      const language = extname(file).slice(1).replace('mjs', 'js');
      return [file, `\n\`\`\`${language}\n${readFileSync(`test/package/apps/${file}`, 'utf8')}\`\`\`\n`];
    }),
  );
}
