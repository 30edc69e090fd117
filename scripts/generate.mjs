// Writes every generated file that is committed. With `--check` it writes nothing, and fails if one is stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import * as prettier from 'prettier';
import { apiReports } from './generate/api-report.mjs';
import { labelSections } from './generate/labels.mjs';
import { createManifest } from './generate/manifest.mjs';
import { ownGameSections, recipeSections } from './generate/recipes.mjs';
import { referenceSections } from './generate/reference.mjs';
import { fillSections } from './generate/sections.mjs';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

async function format(filepath, text) {
  const { ignored } = await prettier.getFileInfo(filepath, { ignorePath: '.prettierignore' });
  return ignored ? text : prettier.format(text, { ...(await prettier.resolveConfig(filepath)), filepath });
}

async function update(files) {
  for (const [file, draft] of Object.entries(files)) {
    const text = await format(file, draft);
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
    if (check) {
      console.error(`${file} is stale. Run \`npm run generate\`.`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      console.log(`Wrote ${file}`);
    }
  }
}

const page = (file, sections) => ({ [file]: fillSections(file, sections) });

const manifest = createManifest();
const elements = manifest.modules.flatMap(({ declarations }) => declarations);
await update({
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  ...page('docs/reference.md', referenceSections(elements)),
  ...page('docs/labels.md', labelSections()),
  ...page('docs/frameworks.md', recipeSections()),
  ...page('docs/own-game.md', ownGameSections()),
  ...apiReports(),
});
