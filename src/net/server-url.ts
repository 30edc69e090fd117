/** The URL of a route, such as `contests/daily`, on the server that a `server` attribute names. */
export function serverUrl(server: string, route: string, baseUrl: string): URL {
  return new URL(`${server.replace(/\/+$/, '')}/${route}`, baseUrl);
}
