// Prints the gzipped size of each way to load the games. The limits only catch accidents, such as a second Lit.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const CDN = 'dist/cdn';
const TAGS = ['snake-game', 'tetris-game', 'traffic-jam'];
const ONE_GAME_LIMIT_KB = 120;
const ALL_GAMES_LIMIT_KB = 200;

const MODULES = ['engines.js', 'core.js', 'element.js', 'testing.js'];

// esbuild is only asked which file imports which.
const entryPoints = ['loader.js', ...MODULES].map((file) => `${CDN}/${file}`);
const { metafile } = await build({
  entryPoints,
  bundle: true,
  format: 'esm',
  outdir: CDN,
  write: false,
  metafile: true,
});
const importsOf = (file, kind) =>
  (metafile.inputs[file]?.imports ?? []).filter((found) => found.kind === kind).map(({ path }) => path);
const withImports = (file) => [file, ...importsOf(file, 'import-statement').flatMap(withImports)];

function report(name, entries, limitKb = Infinity) {
  const files = [...new Set(entries.flatMap(withImports))];
  const kb = files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) / 1000;
  console.log(
    `${name.padEnd(30)}${kb.toFixed(1).padStart(6)} kB${files.length > 1 ? ` in ${files.length} files` : ''}`,
  );
  if (kb > limitKb) {
    console.error(`${name} is over its limit of ${limitKb} kB.`);
    process.exitCode = 1;
  }
}

const loader = `${CDN}/loader.js`;
const gameChunks = importsOf(loader, 'dynamic-import');

for (const tag of TAGS) report(`${tag}.js`, [`${CDN}/${tag}.js`], ONE_GAME_LIMIT_KB);
report('arcade-leaderboard.js', [`${CDN}/arcade-leaderboard.js`]);
report('arcade-elements.js', [`${CDN}/arcade-elements.js`], ALL_GAMES_LIMIT_KB);
report('loader.js', [loader]);
for (const tag of TAGS) {
  const chunk = gameChunks.find((file) => file.includes(tag));
  report(`loader.js with <${tag}>`, [loader, chunk], ONE_GAME_LIMIT_KB);
}
report('loader.js with all three', [loader, ...gameChunks], ALL_GAMES_LIMIT_KB);
for (const file of MODULES) report(file, [`${CDN}/${file}`]);
