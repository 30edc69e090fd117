import { addLanguage } from './add-language.js';

addLanguage('de', { score: 'Punkte', restart: 'Neu starten' });
