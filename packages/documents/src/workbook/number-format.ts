// A workbook stores dates and codes as numbers. Only a cell's format says what the number means.
import { getFormatFromId, tokenize } from 'numfmt';

export type Meaning = 'number' | 'code' | 'date' | 'datetime' | 'time' | 'duration';

export interface NumberFormat {
  meaning: Meaning;
  /** Left out where the file does not say how the cell looks. */
  pattern?: string | undefined;
}

export const GENERAL: NumberFormat = { meaning: 'number' };

const DIGITS = new Set(['ZERO', 'HASH', 'QMARK', 'GENERAL']);
const ARITHMETIC = new Set(['POINT', 'GROUP', 'SCALE', 'PERCENT', 'EXP', 'SLASH', 'CURRENCY']);

function meaningOf(pattern: string): Meaning {
  const all = tokenize(pattern);
  const end = all.findIndex(({ type }) => type === 'BREAK');
  const tokens = end < 0 ? all : all.slice(0, end);
  if (tokens.some(({ type }) => type === 'DURATION')) return 'duration';
  if (tokens.find(({ type }) => type === 'DATETIME' || DIGITS.has(type))?.type === 'DATETIME') {
    const letters = tokens.map(({ type, value }) => (type === 'DATETIME' ? value : '')).join(' ');
    if (!/[hs]/i.test(letters)) return 'date';
    return /[^hms ]|mmm/i.test(letters) ? 'datetime' : 'time';
  }
  // Anything after the digits would be a unit, and the number an amount.
  const isCode =
    tokens.filter(({ type }) => type === 'ZERO').length > 1 &&
    tokens.at(-1)?.type === 'ZERO' &&
    !tokens.some(({ type, raw }) => ARITHMETIC.has(type) || type === 'HASH' || /\p{Sc}/u.test(raw));
  return isCode ? 'code' : 'number';
}

/** These built-in dates and times look the same in every country. */
const FIXED_DATE_IDS = new Set([15, 16, 17, 18, 19, 20, 21, 45, 46, 47]);

function formatOf(id: number, ownPattern: string | undefined): NumberFormat {
  // A built-in currency is that of the computer that shows it.
  const pattern = ownPattern ?? getFormatFromId(id).replaceAll('$', '');
  if (/^(general|@|)$/i.test(pattern)) return GENERAL;
  const meaning = meaningOf(pattern);
  const isLocal = ownPattern === undefined && meaning !== 'number' && !FIXED_DATE_IDS.has(id);
  return { meaning, pattern: isLocal ? undefined : pattern };
}

/** The format of each of Excel's cell styles, from their format ids and the file's own patterns. */
export function formatsOfStyles(ids: number[], patterns: Map<number, string>): NumberFormat[] {
  const formats = new Map([...new Set(ids)].map((id) => [id, formatOf(id, patterns.get(id))]));
  return ids.map((id) => formats.get(id) ?? GENERAL);
}
