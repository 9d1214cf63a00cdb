// What HTML and ARIA say an element is for. Unlike classes, these have a defined meaning.
import type { Element } from '@toolyard/documents/html';

export const Role = {
  navigation: 1 << 0,
  header: 1 << 1,
  footer: 1 << 2,
  aside: 1 << 3,
  main: 1 << 4,
  article: 1 << 5,
  body: 1 << 6,
  form: 1 << 7,
  dialog: 1 << 8,
  noscript: 1 << 9,
  figure: 1 << 10,
  quote: 1 << 11,
  item: 1 << 12,
  definition: 1 << 13,
  details: 1 << 14,
  cell: 1 << 15,
  section: 1 << 16,
  panel: 1 << 17,
} as const;

/** What a site puts around every page. */
export const AROUND: number = Role.navigation | Role.footer | Role.dialog;

const byWord = (words: Partial<Record<keyof typeof Role, string>>): Map<string, number> =>
  new Map(
    Object.entries(words).flatMap(([role, list]) =>
      list.split(' ').map((word) => [word, Role[role as keyof typeof Role]] as const),
    ),
  );

const OF_TAG = byWord({
  navigation: 'nav menu',
  header: 'header',
  footer: 'footer',
  aside: 'aside',
  main: 'main',
  article: 'article',
  form: 'form',
  dialog: 'dialog',
  noscript: 'noscript',
  figure: 'figure',
  quote: 'blockquote',
  item: 'li',
  definition: 'dl',
  details: 'details',
  cell: 'td th',
  section: 'section',
});
const OF_ARIA_ROLE = byWord({
  navigation: 'navigation search menu menubar toolbar',
  header: 'banner',
  footer: 'contentinfo',
  aside: 'complementary',
  main: 'main',
  article: 'article',
  dialog: 'dialog alertdialog tooltip',
  panel: 'tabpanel region',
});
const OF_PROPERTY = byWord({ body: 'articleBody text description' });

export function rolesOf({ name, attribs: { role, itemprop } }: Element): number {
  return (
    (OF_TAG.get(name) ?? 0) |
    (role ? (OF_ARIA_ROLE.get(role) ?? 0) : 0) |
    (itemprop ? (OF_PROPERTY.get(itemprop) ?? 0) : 0)
  );
}
