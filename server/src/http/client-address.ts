import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { z } from 'zod';

/** How many proxies stand in front of the server. Each of them adds one address to `X-Forwarded-For`. */
export const trustProxySchema = z
  .union([z.boolean(), z.int().min(0).max(10)], 'must be true, false or the number of proxies')
  .default(false)
  .transform(Number);

/** The key by which limits know a client: its address, or for IPv6 its /64 network, which one home holds whole. */
export function clientKey(request: IncomingMessage, proxies: number): string {
  const text = proxyAddress(request, (_address, hop) => hop < proxies);
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
