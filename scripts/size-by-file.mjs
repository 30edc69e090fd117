// `node scripts/size-by-file.mjs dist/cdn/snake-game.js` prints the gzipped bytes that it would lose with each source file.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { gzipSync } from 'node:zlib';

const sizeOf = (text) => gzipSync(text, { level: 9 }).length;

for (const file of process.argv.slice(2)) {
  const map = new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8')));
  const runs = [];
  for (const [row, line] of readFileSync(file, 'utf8').split('\n').entries()) {
    for (let column = 0; column < line.length; column++) {
      const source = map.findEntry(row, column).originalSource?.replace(/.*(src|node_modules)\//, '');
      if (!runs.length || runs.at(-1).source !== source) runs.push({ source, text: '' });
      runs.at(-1).text += line[column];
    }
  }
  const sizeWithout = (source) => sizeOf(runs.map((run) => (run.source === source ? '' : run.text)).join(''));
  const whole = sizeWithout(null);
  const costs = [...new Set(runs.map(({ source }) => source))].map((it) => [whole - sizeWithout(it), it]);
  console.log(`${file}: ${whole}`);
  for (const [bytes, source] of costs.sort(([a], [b]) => b - a))
    console.log(`${bytes}`.padStart(7), source ?? '');
}
