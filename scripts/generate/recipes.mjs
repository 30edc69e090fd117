// The code blocks of docs/frameworks.md and docs/own-game.md, which are the files that test/package runs.
import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';

const RECIPES = [
  'react/arcade.tsx',
  'react/server-rendered.tsx',
  'vue/vite.config.mjs',
  'vue/Arcade.vue',
  'preact/arcade.tsx',
  'svelte/Arcade.svelte',
  'angular/arcade.ts',
];

const OWN_GAME = [
  'demo/games/tower-rules.ts',
  'demo/games/tower-game.ts',
  'test/package/apps/own-game/index.html',
];

function codeBlock(path, title) {
  const language = extname(path).slice(1).replace('mjs', 'js');
  return `\n\`\`\`${language}${title ? ` title="${title}"` : ''}\n${readFileSync(path, 'utf8')}\`\`\`\n`;
}

export function ownGameSections() {
  return Object.fromEntries(OWN_GAME.map((path) => [basename(path), codeBlock(path, basename(path))]));
}

export function recipeSections() {
  return Object.fromEntries(RECIPES.map((file) => [file, codeBlock(`test/package/apps/${file}`)]));
}
