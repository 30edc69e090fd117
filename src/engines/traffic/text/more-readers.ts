// A bundle that has no room for these replaces this module with `fewer-readers.ts`.
export { readBareList } from './bare-list.js';
export { readJson } from './json.js';
