// RTF's syntax: groups in braces that hold control words and bytes.
import { DocumentError } from '../../errors.ts';

const MAX_DEPTH = 500;
const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\(.)|([{}])|([^\\{}\r\n\0]+)/gis;

export interface Word {
  word: string;
  value: number | undefined;
}

/** A string is bytes in the encoding of the current font, one character each. */
export type Item = Group | Word | string;

export interface Group {
  /** Its first control word. */
  name: string;
  /** Marked with `\*`: a reader that does not know it must skip it. */
  isOptional: boolean;
  items: Item[];
}

export const isGroup = (item: Item): item is Group => typeof item !== 'string' && 'items' in item;

export function parseRtf(rtf: string): { root: Group; isComplete: boolean } {
  const root: Group = { name: '', isOptional: false, items: [] };
  // `fallback` is how many characters follow each Unicode one, for readers that lack it.
  const open: { group: Group; fallback: number }[] = [];
  let current = { group: root, fallback: 1 };
  let toSkip = 0;
  const tokens = new RegExp(TOKEN);
  for (let token = tokens.exec(rtf); token; token = tokens.exec(rtf)) {
    const [, name, digits, hex, symbol, brace, plain] = token;
    const { group } = current;
    const { items } = group;
    const bytes = hex
      ? String.fromCharCode(Number.parseInt(hex, 16))
      : (plain ?? symbol?.match(/[\\{}]/)?.[0]);
    if (brace === '{') {
      if (open.push(current) > MAX_DEPTH) {
        throw new DocumentError(`The file is nested more than ${MAX_DEPTH} levels deep.`);
      }
      current = { ...current, group: { name: '', isOptional: false, items: [] } };
      items.push(current.group);
    } else if (brace) current = open.pop() ?? current;
    else if (bytes !== undefined) {
      const kept = bytes.slice(toSkip);
      toSkip = Math.max(toSkip - bytes.length, 0);
      // The bytes of one character must be decoded together.
      if (typeof items.at(-1) === 'string') items[items.length - 1] += kept;
      else if (kept) items.push(kept);
      continue;
    } else if (symbol === '*') group.isOptional ||= items.length === 0;
    else if (name === 'bin') tokens.lastIndex += Math.max(Number(digits ?? 0), 0);
    else {
      const word = name ?? (symbol === '\n' || symbol === '\r' ? 'par' : (symbol ?? ''));
      const value = digits === undefined ? undefined : Number(digits);
      if (word === 'uc') current.fallback = Math.max(value ?? 1, 0);
      if (items.length === 0) group.name = word;
      items.push({ word, value });
    }
    toSkip = name === 'u' ? current.fallback : 0;
  }
  return { root, isComplete: open.length === 0 };
}

/** Groups of a name at any depth, but not those inside each other. */
export function groupsNamed(parent: Group | undefined, name: string): Group[] {
  return (parent?.items ?? [])
    .filter(isGroup)
    .flatMap((group) => (group.name === name ? [group] : groupsNamed(group, name)));
}

export function wordIn(group: Group | undefined, name: string): Word | undefined {
  return group?.items.find(
    (item): item is Word => typeof item !== 'string' && 'word' in item && item.word === name,
  );
}
