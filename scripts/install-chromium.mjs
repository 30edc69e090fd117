// Makes sure that there is a Chromium for the tests, or says how to get one.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import { DOWNLOAD_DIR, findChromium } from './chromium.mjs';

const ADVICE = `The tests need Chromium or Chrome. Install one, then run \`npm test\` again:
  Debian   sudo apt-get install chromium
  Fedora   sudo dnf install chromium
  Others   https://www.google.com/chrome/
If its program is not on PATH, set CHROME_PATH to it.`;

// Ubuntu has apt too, but its Chromium package is only a stub for a snap.
const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function installDebianPackage() {
  console.log("Installing Debian's Chromium...");
  execSync('apt-get update && apt-get install --yes --no-install-recommends chromium', {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

async function download() {
  console.log('Downloading Chrome for Testing...');
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  await install({ browser: Browser.CHROME, buildId, cacheDir: DOWNLOAD_DIR });
}

try {
  if (!(await findChromium())) {
    if (isDebian && process.getuid() === 0) installDebianPackage();
    else await download();
  }
} catch (error) {
  console.error(`${error.message}\n\n${ADVICE}`);
  process.exitCode = 1;
}
