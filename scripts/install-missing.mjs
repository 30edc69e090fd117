// Lets `npm start` and `npm test` work on a fresh clone, so it may import nothing but Node itself.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const locked = readJson('package-lock.json').packages;

function isInstalled(workspace, name) {
  const folder = [`${workspace}node_modules/${name}`, `node_modules/${name}`].find((path) => locked[path]);
  const manifest = `${folder}/package.json`;
  return (
    existsSync(manifest) && (locked[folder].link || readJson(manifest).version === locked[folder].version)
  );
}

function hasAll(workspace) {
  const { dependencies, devDependencies } = readJson(`${workspace}package.json`);
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => isInstalled(workspace, name));
}

if (!['', 'server/'].every(hasAll)) {
  // No dependency needs its install script, and our own `prepare` would build a second time.
  execSync('npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund', { stdio: 'inherit' });
}
