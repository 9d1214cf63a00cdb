import { BlockList, isIP } from 'node:net';
import { UsageError } from '../usage-error.ts';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  const version = isIP(address);
  return version ? LOOPBACK.check(address, version === 6 ? 'ipv6' : 'ipv4') : host === 'localhost';
}

/** A listening address as a URL spells it. "Every address" includes this machine's own. */
export function urlHostOf(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return isIP(host) === 6 ? `[${host}]` : host;
}

export function parseUrl(text: string, flag: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host) return url;
  throw new UsageError(`${flag} needs an address such as https://example.com, not "${text}".`);
}
