// Writes the completions for VS Code and JetBrains editors into `dist`, from the manifest.
import { readFileSync, writeFileSync } from 'node:fs';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import { getVsCodeCssCustomData, getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';

const WRITERS = {
  'vscode.html-custom-data.json': getVsCodeHtmlCustomData,
  'vscode.css-custom-data.json': getVsCodeCssCustomData,
  'web-types.json': getWebTypesData,
};

// In HTML an object is JSON text. Left as `Record<...>`, its pieces would be offered as keywords.
const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
for (const { attributes } of manifest.modules.flatMap(({ declarations }) => declarations)) {
  for (const { type } of attributes) type.text = type.text.replace(/^Record<.*/, 'string');
}

for (const [file, write] of Object.entries(WRITERS)) {
  writeFileSync(`dist/${file}`, write(structuredClone(manifest), { hideLogs: true, packageJson: false }));
}
