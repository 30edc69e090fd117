// These frameworks have compilers of their own, which are slow, so only `npm run test:frameworks` runs them.
import './suites/vue.js';
import './suites/svelte.js';
import './suites/angular.js';
