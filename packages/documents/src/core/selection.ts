import { DocumentError } from '../errors.ts';
import type { PartKind, PartLabel } from './document.ts';

const MAX_NAMES_SHOWN = 20;
const RANGE = /^(\d+)(?:\s*([-–])\s*(\d*))?$/;

/** `wanted` is a name, or numbers and ranges such as `1-3,7,10-`. A name that is a number wins. */
export function chooseParts<Item extends object & Pick<PartLabel, 'name' | 'isHidden'>>(
  kind: PartKind,
  items: Item[],
  wanted: string | undefined,
): { item: Item; label: PartLabel }[] {
  const all = items.map((item, at) => {
    const label: PartLabel = { kind, number: at + 1 };
    if (item.name) label.name = item.name;
    if (item.isHidden) label.isHidden = true;
    return { item, label };
  });
  if (wanted === undefined) return all;
  for (const fold of [(name: string) => name, loosely]) {
    const named = all.filter(({ item }) => item.name && fold(item.name) === fold(wanted));
    if (named.length > 0) return named;
  }
  const ranges = wanted.split(',').map((text) => {
    const [, first = 0, dash, last] = RANGE.exec(text.trim()) ?? [];
    const [from, to] = [Number(first), Number(dash ? last || items.length : first)];
    if (from < 1 || from > items.length || to < from) throw noSuchPart(kind, text.trim(), items);
    return { from, to };
  });
  return all.filter(({ label: { number } }) =>
    ranges.some(({ from, to }) => from <= number && number <= to),
  );
}

const loosely = (name: string): string => name.normalize().trim().toLowerCase();

function noSuchPart(kind: PartKind, wanted: string, items: { name?: string }[]): DocumentError {
  const names = items.flatMap(({ name }) => (name ? [JSON.stringify(name)] : []));
  const shown = names.length > MAX_NAMES_SHOWN ? [...names.slice(0, MAX_NAMES_SHOWN), '…'] : names;
  const list = shown.length > 0 ? `: ${shown.join(', ')}` : '';
  return new DocumentError(
    `There is no ${kind} ${JSON.stringify(wanted)}. The file has ${items.length}${list}.`,
  );
}
