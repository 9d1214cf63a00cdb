import type { CallContext, OptionValues } from '@toolyard/kit';
import { parseHostHeader, parseHostPattern } from './net/hosts.ts';
import { parseProxyUrl } from './net/settings.ts';
import type { options } from './options.ts';
import { Reader } from './reader.ts';

export type Context = CallContext & { reader: Reader };

export function open(values: OptionValues<typeof options> & { timeout: number }): {
  reader: Reader;
} {
  const reader = new Reader({
    allowed: values.allowHost.map((text) => parseHostPattern(text, '--allow-host')),
    denied: values.denyHost.map((text) => parseHostPattern(text, '--deny-host')),
    allowsPrivate: values.allowPrivate,
    allowsFakeIp: values.allowFakeIp,
    headers: values.header.map(parseHostHeader),
    proxy:
      values.proxyUrl === undefined ? undefined : parseProxyUrl(values.proxyUrl, '--proxy-url'),
    userAgent: values.userAgent,
    obeysRobots: !values.ignoreRobotsTxt,
    maxBytes: values.maxBytes,
    timeoutMs: values.timeout * 1000,
  });
  return { reader };
}
