// Node runs each test file in a process of its own, so the suites are gathered here to share one install.
import './suites/first-use.js';
import './suites/files.js';
import './suites/command-line.js';
import './suites/manual.js';
import './suites/bundling.js';
import './suites/types.js';
import './suites/own-games.js';
import './suites/react.js';
import './suites/preact.js';
