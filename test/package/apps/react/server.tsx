import { renderToString } from 'react-dom/server';
import { Puzzle } from './server-rendered.js';

declare const process: { argv: string[] };

console.log(renderToString(<Puzzle board={process.argv[2]} />));
