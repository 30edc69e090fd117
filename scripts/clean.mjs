// Removes the last build, so that no file of a deleted module is tested or published.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
