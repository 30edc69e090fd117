// For the tests of a game made with `defineRules`.
export { checkRules, type CheckOptions } from './testing/check-rules.js';
