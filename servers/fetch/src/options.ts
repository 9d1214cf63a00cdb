import { option } from '@toolyard/kit';

export const options = {
  userAgent: option.string({ description: 'The User-Agent header to send', placeholder: 'TEXT' }),
  ignoreRobotsTxt: option.boolean({ description: 'Do not read or obey robots.txt' }),
  proxyUrl: option.string({
    description: 'An http, https or socks5 proxy, instead of HTTPS_PROXY and the like',
    placeholder: 'URL',
  }),
  allowHost: option.list({
    description: 'Allow this host even if its address is private',
    placeholder: 'HOST[:PORT]',
    commas: true,
  }),
  denyHost: option.list({
    description: 'Refuse this host and its subdomains, or this address',
    placeholder: 'HOST[:PORT]',
    commas: true,
  }),
  allowPrivate: option.boolean({ description: 'Allow loopback and private networks' }),
  allowFakeIp: option.boolean({
    description: 'Allow names that a VPN or proxy on this machine resolves into 198.18.0.0/15',
  }),
  header: {
    ...option.list({
      description:
        'Send a header to one host, as in "example.com=Cookie: a=1"; one per line in the variable',
      placeholder: 'HOST[:PORT]=HEADER',
    }),
    // A header may hold commas, colons and semicolons.
    separator: '\n',
  },
  maxBytes: option.number({
    description: 'Maximum size of one response, after decompression',
    placeholder: 'BYTES',
    default: 25_000_000,
    min: 1000,
    max: 250_000_000,
    whole: true,
  }),
};
