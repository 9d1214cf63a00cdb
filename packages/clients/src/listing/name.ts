const FILLER = /^(mcp|server|servers|remote|public|official|www|api)$/;
const MAX_LENGTH = 40;

/** Lower-case letters, digits and hyphens suit every client. */
export function isEntryName(name: string): boolean {
  return /^[a-z0-9][a-z0-9-]*$/.test(name) && name.length <= MAX_LENGTH;
}

/** A name for a config entry. Many listings are called `…/mcp`, and take their maker's name. */
export function entryNameOf(listingName: string): string {
  const [namespace = '', last = ''] = listingName.toLowerCase().split('/');
  const maker = namespace.replace(/^(io\.github|[a-z]+)\./, '').split('.')[0] ?? '';
  const wordsOf = (text: string): string[] =>
    text.split(/[^a-z0-9]+/).filter((word) => word && !FILLER.test(word));
  const words = [last, maker].map(wordsOf).find((found) => found.length > 0) ?? ['server'];
  return words.join('-').slice(0, MAX_LENGTH).replace(/-$/, '');
}
