// Serves the demo until interrupted: on `PORT` if that is set, otherwise on 8000 or any free port.
// The server for its contests and rooms runs beside it, on 8080 or any free port.
import { serve } from './serve.mjs';
import { startDemoServer } from './site/demo-server.mjs';

const { PORT, ADMIN_TOKEN } = process.env;

const server = await startDemoServer({ ADMIN_TOKEN, PORT: PORT === '8080' ? '0' : '8080' }).catch((error) => {
  if (error.cause?.code !== 'EADDRINUSE') throw error;
  return startDemoServer({ ADMIN_TOKEN, PORT: '0' });
});
const { origin } = await serve(Number(PORT || 8000), server.url).catch((error) => {
  if (PORT || error.code !== 'EADDRINUSE') throw error;
  return serve(0, server.url);
});
console.log(`\nThe demo is at ${origin}/demo/ (Ctrl+C stops it)`);
console.log(`Its server is at ${server.url}`);
