import { type PptRecord, recordsAt, stringOf, TYPE } from './records.ts';

const TARGET = 1;

/** The addresses that a deck links to, by their ids. */
export type Links = Map<number, string>;

export function linksOf(document: PptRecord): Links {
  return new Map(
    recordsAt(document, TYPE.objectList, TYPE.link).map((link) => [
      recordsAt(link, TYPE.linkId)[0]?.data.readUInt32LE() ?? 0,
      stringOf(link, TARGET),
    ]),
  );
}

/** Where a click leads, unless that is a slide of the deck. */
function addressOf(action: PptRecord | undefined, links: Links): string | undefined {
  const id = recordsAt(action, TYPE.actionAtom)[0]?.data.readUInt32LE(4);
  const address = id === undefined ? undefined : links.get(id);
  return address && !address.startsWith('#') ? address : undefined;
}

/** Among a text's records, each action is followed by the range that it is for. */
export function linkedRanges(
  records: PptRecord[],
  links: Links,
): { start: number; end: number; address: string }[] {
  return records.flatMap(({ type, data }, at) => {
    const address = type === TYPE.actionRange && addressOf(records[at - 1], links);
    return address ? { start: data.readUInt32LE(0), end: data.readUInt32LE(4), address } : [];
  });
}
