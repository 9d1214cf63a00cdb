import type { Listing } from './sources/listing.ts';

export interface Publisher {
  /** A domain such as `stripe.com`, or an account such as `github.com/microsoft`. */
  name: string;
  /** Whoever published the listing showed that they hold that name. */
  isProven: boolean;
  /** A sentence for a person, with no full stop. */
  words: string;
}

/** Such as `example.com`: it ends in a common top-level domain, and begins with none, nor with a country's. */
const UNREVERSED = /^(?!(com|org|net|dev|app|[a-z]{2})\.).+\.(com|org|net|dev|app|io|ai|co)$/i;

/** A namespace should be a reversed domain, but only a proven one is sure to be. */
const domainOf = (namespace: string, isProven: boolean): string =>
  !isProven && UNREVERSED.test(namespace) ? namespace : namespace.split('.').reverse().join('.');

export function publisherOf({ server, isMakers, isProven = false, isCopy }: Listing): Publisher {
  const namespace = server.name.split('/')[0] ?? '';
  const account = /^io\.github\.(.+)/i.exec(namespace)?.[1];
  const name = account ? `github.com/${account}` : domainOf(namespace, isProven);
  const who = account ? `the GitHub account ${account}` : name;
  if (isMakers) return { name, isProven: true, words: `Published by its maker, ${who}` };
  const words = isProven ? `Published by ${who}` : `Listed under ${who}, which is not verified`;
  return { name, isProven, words: isCopy ? `${words}; its code is someone else's` : words };
}
