// The one install from the tarball that all suites share.
import { join } from 'node:path';
import { CHECKOUT, createProject, pack, readJson } from './project.js';

const { packages } = readJson(CHECKOUT, 'package-lock.json');
/** The specifier of the version that the checkout has. */
export const locked = (name) => `${name}@${packages[`node_modules/${name}`].version}`;

export const tarball = await pack();
export const project = await createProject(tarball, locked('lit'));
export const installed = join(project, 'node_modules/arcade-elements');
