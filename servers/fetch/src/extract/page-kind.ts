// What is content depends on the kind of page: replies are in a thread, and cards in a listing.
import type { Metadata } from './metadata.ts';
import { type Weights, weigh } from './weights.ts';

export const PAGE_KINDS = ['article', 'forum', 'listing', 'product', 'service'] as const;
export type PageKind = (typeof PAGE_KINDS)[number] | 'unclear';

/** A sign that every page has. Its weight is how common the kind is. */
const ANY_PAGE = '';
const LONGEST_ADDRESS = 300;

/** What a page says of itself, and the words of its classes and ids. */
export function signsOf(metadata: Metadata, names: Iterable<string>): Set<string> {
  const { address, type, schemaTypes, title } = metadata;
  const path = address.slice(0, LONGEST_ADDRESS).replace(/^\w*:?\/\/[^/]*/, '');
  const steps = path.split('/').filter(Boolean);
  // The site's name says nothing of this page.
  const [ownTitle = ''] = title.slice(0, LONGEST_ADDRESS).split(/ [|–—·-] /);
  const words = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];
  return new Set([
    ANY_PAGE,
    `og:${type}`,
    `steps:${address && steps.length}`,
    `slug:${Math.min(words(steps.at(-1) ?? '').length, 5)}`,
    ...words(path).map((word) => `/${word}`),
    ...words(ownTitle).map((word) => `title:${word}`),
    ...schemaTypes,
    ...names,
  ]);
}

/** The log-odds that a page is of each of `PAGE_KINDS`. */
export function oddsOfKinds(metadata: Metadata, names: Set<string>, kinds: Weights[]): number[] {
  const signs = [...signsOf(metadata, names)];
  return kinds.map((weights) => weigh(signs, weights).sum);
}

/** A page with few signs of any kind looks like a listing or a service, so those need better odds than even. */
export function likeliestKind(odds: number[]): PageKind {
  const best = Math.max(...odds);
  const kind = PAGE_KINDS[odds.indexOf(best)] as PageKind;
  return best < 0 && (kind === 'listing' || kind === 'service') ? 'unclear' : kind;
}
