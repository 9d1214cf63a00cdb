// JSON lists in which a value stands apart from its name.
import { isComplaint } from './complaints.ts';
import { isSecret, type Names } from './names.ts';
import { quotedAt, type Span } from './spans.ts';

const LIST_OF_NAMES = /\[(?:\s{0,40}\\{0,3}"[\w .-]{1,80}\\{0,3}"\s{0,40}[,\]]){2,200}(?<=\])/g;
/** From the names to the first row: the next item, or a later member that is a list of lists. */
const TO_FIRST_ROW = /\s*,\s*(?=\[)|[^[{}]{0,200}\[\s*(?=\[)/y;
const TO_NEXT_ROW = /\s*,\s*(?=\[)/y;
/** SvelteKit, Nuxt and React Router send one flat list, whose objects hold places in that list. */
const FLATTENED =
  /\[(?:\["\w{1,40}",\d\],)?\{(?:\\?"[^"\\]{1,80}\\?":-?\d{1,7}[,}]){1,200}(?<=\})/g;
const REFERENCE = /"([^"\\]{1,80})\\?":(-?\d+)(?=[,}])/g;

/** The items of the list that opens at `at`, and where it ends. One that is an object or list has no value. */
function itemsAt(text: string, at: number): { items: Span[]; end: number } {
  const signs = /[[\]{}]|(?<!\\)\\*"|[\w.+-]+/g;
  const items: Span[] = [];
  let [depth, quote] = [0, '"'];
  signs.lastIndex = at;
  for (let sign = signs.exec(text); sign; sign = signs.exec(text)) {
    const { 0: value, index: start } = sign;
    const string = value.endsWith('"') && quotedAt(text, start);
    if (string) {
      quote = value;
      signs.lastIndex = string.end + value.length;
      if (depth === 1) items.push(string);
    } else if (value === '[' || value === '{') {
      if (++depth === 2) items.push({ start, end: text.length, value: '' });
    } else if (value === ']' || value === '}') {
      if (--depth === 0) return { items, end: signs.lastIndex };
      if (depth === 1) (items.at(-1) as Span).end = signs.lastIndex;
    } else if (depth === 1) items.push({ start, end: signs.lastIndex, value, quote });
  }
  return { items, end: text.length };
}

/** Rows under a list of names, as databases and spreadsheets give them. */
export function findInRows(text: string, names: Names): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const { index } of text.matchAll(LIST_OF_NAMES)) {
    if (index < done) continue;
    const head = itemsAt(text, index);
    const columns = head.items.map(({ value }) => names.secrecyOf(value));
    if (columns.every((secrecy) => secrecy === 'no')) continue;
    const before = text.slice(Math.max(0, index - 40), index).trimEnd();
    // A later row is no head, and a list of pairs has each name beside its value.
    if (before.endsWith(',') || (before.endsWith('[') && `${columns.slice(1)}` === 'no')) continue;
    done = head.end;
    for (let gap = TO_FIRST_ROW; ; gap = TO_NEXT_ROW) {
      gap.lastIndex = done;
      if (!gap.test(text)) break;
      const row = itemsAt(text, gap.lastIndex);
      for (const [at, item] of row.items.entries())
        if (isSecret(columns[at] ?? 'no', item.value)) spans.push({ ...item, isGuess: true });
      done = row.end;
    }
  }
  return spans;
}

/** `places` has where each number stands that is only a place in the list, and so no credential. */
export function findInFlattened(
  text: string,
  names: Names,
): { spans: Span[]; places: Set<number> } {
  const spans: Span[] = [];
  const places = new Set<number>();
  let done = 0;
  for (const { index } of text.matchAll(FLATTENED)) {
    if (index < done) continue;
    const { items, end } = itemsAt(text, index);
    done = end;
    // An ordinary list of objects with numbers has no strings among them.
    const hasStrings = items.some(({ value, quote }) => value && !quote);
    const errorLists = new Set<Span | undefined>();
    for (const object of items.filter(({ start, value }) => !value && text[start] === '{'))
      for (const { 0: member, 1: key = '', 2: place = '', index: offset } of text
        .slice(object.start, object.end)
        .matchAll(REFERENCE)) {
        // React Router keeps the names in the list too.
        const name = (/^_\d+$/.test(key) && items[Number(key.slice(1))]?.value) || key;
        const item = items[Number(place)];
        // Small negative numbers stand for undefined and its kin.
        if (hasStrings && (item || /^-\d$/.test(place)))
          places.add(object.start + offset + member.length - place.length);
        if (/errors$/i.test(name)) errorLists.add(item);
        const secrecy = names.secrecyOf(name);
        if (!item || secrecy === 'no') continue;
        for (const span of valuesOf(item, items, text))
          if (isSecret(secrecy, span.value) && !(errorLists.has(object) && isComplaint(span.value)))
            spans.push({ ...span, isGuess: true });
      }
  }
  return { spans, places };
}

/** The item itself, or those that it lists, as with recovery codes. */
function valuesOf(item: Span, items: Span[], text: string): Span[] {
  const [, list] = /^\[([\d,]{1,2000})\]$/.exec(text.slice(item.start, item.end)) ?? [];
  return list && !item.value
    ? list.split(',').flatMap((place) => items[Number(place)] ?? [])
    : [item];
}
