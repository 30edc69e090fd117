// npm runs `prepare` three times for one install from git, since the server's workspace links back to this package.
// Only the first has to build. `prepack` always builds, so a tarball is never stale.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const LAST_BUILT_FILE = 'dist/cdn/embed.js';

if (!existsSync(LAST_BUILT_FILE)) execSync('npm run build', { stdio: 'inherit' });
