// API Extractor's reports of the public interface, which make any change to it show in review.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

/** Entries by report. The three single-tag entries are all in `index`. */
const REPORTS = {
  elements: 'index',
  engines: 'engines',
  core: 'core',
  svg: 'svg',
  element: 'element',
  testing: 'testing',
  rooms: 'rooms',
};

function report(name, entry, folder) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: join(folder, `${entry}.d.ts`),
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'NodeNext', target: 'ES2022', strict: true, types: [] },
          files: [join(folder, `${entry}.d.ts`)],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: folder,
        reportTempFolder: join(folder, 'temp'),
        // A type that an entry does not export is still public wherever an exported one names it.
        includeForgottenExports: true,
      },
      docModel: { enabled: false },
      tsdocMetadata: { enabled: false },
      newlineKind: 'lf',
      messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
    },
  });
  const errors = [];
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message) {
      message.handled = true;
      if (message.logLevel === 'error') errors.push(message.formatMessageWithLocation(folder));
    },
  });
  if (errors.length) throw new Error(`The published types do not compile:\n${errors.join('\n')}`);
  return readFileSync(join(folder, `${name}.api.md`), 'utf8');
}

/** The text of each report, by path. It compiles declarations of its own, since those in `dist` may be old. */
export function apiReports() {
  // Inside the package, so that `lit` resolves. API Extractor takes anything in node_modules for a dependency.
  const folder = mkdtempSync(resolve('.api-'));
  try {
    const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', folder];
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: 'inherit' });
    return Object.fromEntries(
      Object.entries(REPORTS).map(([name, entry]) => [
        `docs/api/${name}.api.md`,
        report(name, entry, folder),
      ]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
