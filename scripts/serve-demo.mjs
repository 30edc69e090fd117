// Serves the demo until interrupted: on `PORT` if that is set, otherwise on 8000 or any free port.
import { serve } from './serve.mjs';

const { PORT } = process.env;
const { origin } = await serve(Number(PORT || 8000)).catch((error) => {
  if (PORT || error.code !== 'EADDRINUSE') throw error;
  return serve();
});
console.log(`\nThe demo is at ${origin}/demo/ (Ctrl+C stops it)`);
