// Lets `npm start` and `npm test` work on a fresh clone, so it may import nothing but Node itself.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json').packages;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // No dependency needs its install script, and our own `prepare` would build a second time.
  execSync('npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund', { stdio: 'inherit' });
}
