import { writeFileSync } from 'node:fs';
import { createManifest } from './generate/manifest.mjs';

writeFileSync('custom-elements.json', `${JSON.stringify(createManifest(), null, 2)}\n`);
