import { UsageError } from '@toolyard/kit';
import type { HostHeader, HostPattern } from './hosts.ts';

export interface AddressRules {
  allowed: HostPattern[];
  denied: HostPattern[];
  allowsPrivate: boolean;
  /** A name may resolve to a stand-in address, which a proxy turns back into the name. */
  allowsFakeIp: boolean;
}

export interface Settings extends AddressRules {
  headers: HostHeader[];
  proxy: URL | undefined;
  userAgent: string | undefined;
  obeysRobots: boolean;
  maxBytes: number;
  timeoutMs: number;
}

export function parseProxyUrl(text: string, source: string): URL {
  const url = URL.parse(text);
  if (url?.host && /^(https?|socks5h?):$/.test(url.protocol)) return url;
  throw new UsageError(`${source} must be an http, https, socks5 or socks5h URL.`);
}
