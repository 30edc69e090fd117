import { describe } from 'node:test';
import { testFirstUse } from '../support/first-use.js';
import { project } from '../support/installed.js';

describe('installed from the tarball', () => testFirstUse(project));
