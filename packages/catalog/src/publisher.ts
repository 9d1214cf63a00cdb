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

const COMMON_ENDING = /^(com|org|net)$/;

let regions: Intl.DisplayNames | undefined;

function isCountry(label: string): boolean {
  if (!/^[a-z]{2}$/.test(label)) return false;
  regions ??= new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  return regions.of(label.toUpperCase()) !== undefined;
}

/** It begins with a top-level domain, and does not end in one that is as likely, as `bl.uk` does. */
function looksReversed(namespace: string): boolean {
  const [first = '', ...rest] = namespace.toLowerCase().split('.');
  const last = rest.at(-1) ?? '';
  if (COMMON_ENDING.test(first)) return true;
  if (COMMON_ENDING.test(last) || isCountry(last)) return false;
  return /^(dev|app)$/.test(first) || isCountry(first);
}

/** Whether the listing's site or one of its remotes is at a domain, or under it. */
const hasAddressAt = ({ websiteUrl, remotes = [] }: ServerJson, domain: string): boolean =>
  [websiteUrl, ...remotes.map(({ url }) => url)].some((url) =>
    `.${/\/\/([^/:?#]+)/.exec(url ?? '')?.[1]}`.toLowerCase().endsWith(`.${domain.toLowerCase()}`),
  );

/** A namespace should be a reversed domain, but only a proven one is sure to be. With no sign that it is, it stays as written. */
function domainOf(namespace: string, server: ServerJson, isProven: boolean): string {
  const reversed = namespace.split('.').reverse().join('.');
  if (isProven || hasAddressAt(server, reversed)) return reversed;
  return looksReversed(namespace) && !hasAddressAt(server, namespace) ? reversed : namespace;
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
