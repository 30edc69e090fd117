import './fetch-languages.js';
import '../traffic-jam.js';
