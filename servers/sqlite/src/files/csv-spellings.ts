/** One way to write numbers or dates. `read` gives the plain form, or nothing if the text is not written so. */
export interface Spelling {
  kind: 'number' | 'date';
  read: (text: string) => string | undefined;
}

// No leading zero or plus, and at most 15 digits: anything else is a code that a number would alter.
const INTEGER = /^(0|-?[1-9]\d{0,14})$/;
const REAL = /^-?(0|[1-9]\d*)\.\d+([eE][+-]?\d{1,2})?$/;
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const DATE = /^(\w+)([./ -])(\w+),?\2(\d+)( (?:[01]\d|2[0-3]):\d\d(?::\d\d)?)?$/;
/** The groups of `DATE` that hold its three parts. */
const DATE_PARTS = [1, 3, 4];
const DIGIT_OR_TWO = /^\d\d?$/;

export function isPlainNumber(text: string): boolean {
  if (INTEGER.test(text)) return true;
  // A REAL gives back up to 15 digits, and any that it printed itself.
  return (
    REAL.test(text) && (text.length <= 16 || String(Number(text)) === text.replace(/\.?0+$/, ''))
  );
}

function numbers(decimal: string, grouping: string): Spelling {
  const groups = new RegExp(`[${grouping} \u00a0\u202f'’]`, 'g');
  const shape = new RegExp(
    `^[-−]?(\\d+|[1-9]\\d{0,2}(${groups.source}\\d{3})+)([${decimal}]\\d+)?$`,
  );
  const read = (text: string): string | undefined => {
    if (decimal === '.' ? isPlainNumber(text) : INTEGER.test(text)) return text;
    if (!shape.test(text)) return undefined;
    const plain = text.replace(groups, '').replace(decimal, '.').replace('−', '-');
    return isPlainNumber(plain) ? plain : undefined;
  };
  return { kind: 'number', read };
}

function dates(order: string): Spelling {
  const [yearAt = 0, monthAt = 0, dayAt = 0] = [...'ymd'].map(
    (part) => DATE_PARTS[order.indexOf(part)],
  );
  const read = (text: string): string | undefined => {
    const parts = DATE.exec(text);
    if (!parts) return undefined;
    const { [yearAt]: year = '', [monthAt]: name = '', [dayAt]: day = '', 5: time = '' } = parts;
    if (!/^[12]\d{3}$/.test(year) || !DIGIT_OR_TWO.test(day)) return undefined;
    const month = monthOf(name);
    if (!isRealDay(Number(year), month, Number(day))) return undefined;
    return `${year}-${month < 10 ? '0' : ''}${month}-${day.padStart(2, '0')}${time}`;
  };
  return { kind: 'date', read };
}

/** From 1, or 0 for no month. */
function monthOf(text: string): number {
  if (DIGIT_OR_TWO.test(text)) return Number(text);
  return MONTHS.findIndex((full) => text.length >= 3 && full.startsWith(text.toLowerCase())) + 1;
}

function isRealDay(year: number, month: number, day: number): boolean {
  if (month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || Date.UTC(year, month - 1, day) < Date.UTC(year, month, 1);
}

export const SPELLINGS: Spelling[] = [
  numbers('.', ','),
  numbers(',', '.'),
  dates('ymd'),
  dates('dmy'),
  dates('mdy'),
];
