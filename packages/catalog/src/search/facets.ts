import { CATEGORIES } from '@toolyard/manifest';
import type { Card } from '../card.ts';

/** Each filter and its values. Their order gives their bits in the file, so add only at the end. */
export const FILTERS = {
  category: Object.keys(CATEGORIES),
  transport: ['stdio', 'http', 'sse'],
  package: ['npm', 'pypi', 'oci', 'nuget', 'mcpb', 'remote'],
  key: ['needed', 'none'],
  only: ['checked', 'read-only', 'makers'],
};

export type Filter = keyof typeof FILTERS;
/** A server must have every value that is named. */
export type Filters = Partial<Record<Filter, string[]>>;

const { category: _, ...OTHERS } = FILTERS;
export const FACETS = Object.entries(OTHERS).flatMap(([filter, values]) =>
  values.map((value) => `${filter}:${value}`),
);

const bitsOf = (known: string[], present: string[]): number =>
  present.reduce(
    (bits, name) => (known.includes(name) ? bits | (1 << known.indexOf(name)) : bits),
    0,
  );

export const categoryBits = (categories: string[] = []): number =>
  bitsOf(FILTERS.category, categories);

export function filterBits(filters: Filters): number {
  return bitsOf(
    FACETS,
    Object.entries(filters).flatMap(([filter, values = []]) =>
      values.map((value) => `${filter}:${value}`),
    ),
  );
}

export function facetBits(card: Card): number {
  const marks = { checked: card.isChecked, 'read-only': card.isReadOnly, makers: card.isMakers };
  return filterBits({
    transport: card.transports,
    package: card.packages,
    key: [card.needsKey ? 'needed' : 'none'],
    only: Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [mark] : [])),
  });
}
