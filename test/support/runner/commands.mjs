/** The runner's end of the commands that `input.js` and `server.js` send. */
export function commandsPlugin() {
  return {
    name: 'arcade-commands',
    // The runner takes an empty answer to mean that the command is unknown.
    async executeCommand({ command, payload, session }) {
      if (command === 'drive') {
        await session.browser.controls(session.id)[payload.method](...payload.args);
        return true;
      }
      if (command === 'evaluate-in-file') {
        const url = new URL(`../../../${payload.path}`, import.meta.url).href;
        return session.browser.controls(session.id).evaluateAt(url, payload.expression);
      }
      if (command === 'verify') {
        const { verify } = await import('../../../dist/cdn/engines.js');
        return verify(...payload);
      }
    },
  };
}
