// Installing from git fetches every development tool and builds, so only `npm run test:git-install` runs this.
import { describe } from 'node:test';
import { pathToFileURL } from 'node:url';
import { testFirstUse } from './support/first-use.js';
import { copyCheckout, createProject, run } from './support/project.js';

// A repository of its own, so that uncommitted changes are tested too.
const repository = copyCheckout('dist');
const git = (...args) =>
  run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
await git('init');
await git('add', '.');
await git('commit', '--quiet', '--no-gpg-sign', '--message', 'Snapshot');
const project = await createProject(`git+${pathToFileURL(repository)}`);

describe('installed from a git URL', () => testFirstUse(project));
