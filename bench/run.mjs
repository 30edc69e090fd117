// Measures the built files, and prints Markdown.
import { availableParallelism, cpus, release, totalmem, type } from 'node:os';
import { parseArgs } from 'node:util';
import { formatTable } from './table.mjs';

const SECTIONS = [
  'solver',
  'slices',
  'generator',
  'autopilot',
  'snake-rivals',
  'ticks',
  'tetris',
  'clone',
  'bots',
  'verify',
  'contests',
  'play',
  'crowd',
  'rooms',
  'rollback',
];

const USAGE = `Usage: npm run bench -- [section…] [--peer 'command']… [--quick]

Sections  ${SECTIONS.join(' ')}; all of them by default.
--peer    Another solver to time. It reads one board a line and prints the fewest moves of each on a
          line, then, if it likes, a line with the milliseconds that it took.
--quick   Tiny sizes, only to see that everything runs.`;

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { peer: { type: 'string', multiple: true, default: [] }, quick: { type: 'boolean' } },
    });
    const unknown = positionals.find((name) => !SECTIONS.includes(name));
    if (unknown) throw new Error(`There is no section "${unknown}".`);
    return { names: positionals.length ? positionals : SECTIONS, peers: values.peer, quick: values.quick };
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { names, peers, quick } = readArguments();
const scale = (amount) => (quick ? Math.ceil(amount / 20) : amount);
/** The usual size, and ten times that. */
const sizes = (usual) => [scale(usual), 10 * scale(usual)];

const memoryGb = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memoryGb} GB, ${type()} ${release()}, Node ${process.version}.`,
  'Each row is a process of its own, and peak memory is all that it had resident.',
);
if (quick) console.log('\n**A quick run: these figures mean nothing.**');

// A section exports its `title`, its `method` and `rows`, which yields objects of figures by column.
for (const name of names) {
  const section = await import(`./sections/${name}.mjs`);
  console.log(`\n## ${section.title}\n\n${section.method}\n`);
  const rows = [];
  for await (const row of section.rows({ scale, sizes, peers })) rows.push(row);
  console.log(formatTable(rows));
}
