// The one install from the tarball that all suites share.
import { join } from 'node:path';
import { CHECKOUT, createProject, pack, readJson } from './project.js';

const { packages } = readJson(CHECKOUT, 'package-lock.json');
const locked = (name) => `${name}@${packages[`node_modules/${name}`].version}`;
const OTHERS = ['lit', 'react', 'react-dom', '@types/react', '@types/react-dom', 'vue'];

export const tarball = await pack();
export const project = await createProject(tarball, ...OTHERS.map(locked));
export const installed = join(project, 'node_modules/arcade-elements');
