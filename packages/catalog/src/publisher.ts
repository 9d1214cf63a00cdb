import type { ServerJson } from '@toolyard/manifest';
import type { Listing } from './sources/listing.ts';

export interface Publisher {
  /** A domain such as `stripe.com`, or an account such as `github.com/microsoft`. */
  name: string;
  /** Whoever published the listing showed that they hold that name. */
  isProven: boolean;
  /** A sentence for a person, with no full stop. */
  words: string;
}

/** It begins with a common top-level domain, or with a country's and does not end in a common one, as `fb.com` does. */
const LOOKS_REVERSED = /^(com|org|net)\.|^(dev|app|[a-z]{2})\.(?!(.*\.)?(com|org|net)$)/i;

/** Whether the listing's site or one of its remotes is at a domain, or under it. */
const hasAddressAt = ({ websiteUrl, remotes = [] }: ServerJson, domain: string): boolean =>
  [websiteUrl, ...remotes.map(({ url }) => url)].some((url) =>
    `.${/\/\/([^/:?#]+)/.exec(url ?? '')?.[1]}`.toLowerCase().endsWith(`.${domain.toLowerCase()}`),
  );

/** A namespace should be a reversed domain, but only a proven one is sure to be. With no sign that it is, it stays as written. */
function domainOf(namespace: string, server: ServerJson, isProven: boolean): string {
  const reversed = namespace.split('.').reverse().join('.');
  if (isProven || hasAddressAt(server, reversed)) return reversed;
  return LOOKS_REVERSED.test(namespace) && !hasAddressAt(server, namespace) ? reversed : namespace;
}

export function publisherOf({ server, isMakers, isProven = false, isCopy }: Listing): Publisher {
  const namespace = server.name.split('/')[0] ?? '';
  const account = /^io\.github\.(.+)/i.exec(namespace)?.[1];
  const name = account ? `github.com/${account}` : domainOf(namespace, server, isProven);
  const who = account ? `the GitHub account ${account}` : name;
  if (isMakers) return { name, isProven: true, words: `Published by its maker, ${who}` };
  const words = isProven ? `Published by ${who}` : `Listed under ${who}, which is not verified`;
  return { name, isProven, words: isCopy ? `${words}; its code is someone else's` : words };
}
