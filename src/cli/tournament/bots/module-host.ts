// The process of a bot that is a JavaScript module. It calls the module's function for each state that it is sent.
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';

type Choose = (state: unknown, context: unknown) => unknown;

const path = process.argv[2];

/** As in "TypeError: x is not a function (bot.js, line 3)". */
function describe(error: unknown): string {
  const name = basename(path);
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const [, afterName = ''] = stack.replaceAll(basename(pathToFileURL(path).href), name).split(`${name}:`);
  const line = parseInt(afterName);
  return String(error).split('\n')[0].slice(0, 200) + (line ? ` (${name}, line ${line})` : '');
}

function fail(cause: string): void {
  process.send!({ type: 'fault', cause });
}

async function load(): Promise<Choose | undefined> {
  const exported = await import(pathToFileURL(path).href);
  if (typeof exported.default === 'function') return exported.default;
  const functions = Object.values(exported).filter((value) => typeof value === 'function');
  return functions.length === 1 ? (functions[0] as Choose) : undefined;
}

function serve(choose: Choose): void {
  process.on('message', async ({ state, context }: { state: unknown; context: unknown }) => {
    try {
      process.send!({ type: 'actions', actions: await choose(state, context) });
    } catch (error) {
      fail(`threw ${describe(error)}`);
    }
  });
  process.send!({ type: 'ready' });
}

load().then(
  (choose) => (choose ? serve(choose) : fail('has no function as its default export')),
  (error) => fail(`could not be loaded: ${describe(error)}`),
);
