import type { CaptureFlags, Card } from '@toolyard/catalog';
import { readItem, type StackItem, teamServerOf, writeItem } from '@toolyard/clients/team';
import type { ServerJson } from '@toolyard/manifest';
import { settingsOf } from '../install/choice.ts';
import { attempt, type Installable, type Resolved } from '../install/resolve.ts';

/** What the stack's page knows of one version of a server. */
export interface Entry {
  card: Card;
  installable: Installable;
  captureFlags: CaptureFlags | undefined;
  /** The names of its tools, if they were ever seen. */
  tools: string[] | undefined;
}

export interface Member extends Entry {
  word: string;
  item: StackItem;
}

/** A member, with what the install panel makes of it. */
export type SetUp = Member & Resolved;

export const listingOf = ({ card, installable }: Entry): ServerJson => ({
  ...installable.listing,
  description: card.description,
  version: card.version,
});

/** A word of a stack with its listing, or why it has to be left out. */
export function memberOf(
  word: string,
  entry: Entry | string,
): { value?: Member; refusal?: string } {
  if (typeof entry === 'string') return { refusal: entry };
  return attempt(() => {
    const item = readItem(word);
    if (!word.includes(',')) return { ...entry, word, item };
    // A link is a stranger's text. To open a part of it might drop a setting such as read-only.
    const { method } = teamServerOf(item, asIfPinned(listingOf(entry)));
    return { ...entry, word, item: { ...item, method } };
  });
}

/** A team's file needs a pinned package, and a link does not. */
function asIfPinned(listing: ServerJson): ServerJson {
  const packages = listing.packages?.map((entry) => ({
    ...entry,
    identifier: entry.identifier.replace(/:latest$/, ''),
    version: entry.version ?? '1.0.0',
  }));
  return { ...listing, packages };
}

/** The item to share: pinned, with each setting that is no secret. */
export function sharedItemOf({ card, choice, method }: SetUp): StackItem {
  return { listing: card.name, version: card.version, ...settingsOf(choice, method) };
}

/** The word for the address bar, which people copy too. It is sent to the site, so of typed text it has only the field's name. */
export function addressWordOf({ item, choice, method }: SetUp): string {
  const { values = {}, ask = [], ...rest } = settingsOf(choice, method);
  const typed = (method?.fields ?? [])
    .filter(
      ({ key, format, choices }) => Object.hasOwn(values, key) && !choices && format !== 'boolean',
    )
    .filter(({ key }) => String(values[key]) !== String(item.values?.[key]))
    .map(({ key }) => key);
  return writeItem({
    ...rest,
    listing: item.listing,
    version: item.version,
    values: Object.fromEntries(Object.entries(values).filter(([key]) => !typed.includes(key))),
    ask: [...ask, ...typed].sort(),
  });
}
