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
  const read = (text: string): string | undefined => {
    const [, first, , second, third, time = ''] = DATE.exec(text) ?? [];
    const [year = '', month = '', day = ''] = [...'ymd'].map(
      (part) => [first, second, third][order.indexOf(part)],
    );
    if (!/^[12]\d{3}$/.test(year) || !/^\d\d?$/.test(day)) return undefined;
    const byName =
      MONTHS.findIndex((full) => month.length >= 3 && full.startsWith(month.toLowerCase())) + 1;
    const iso = `${year}-${String(byName || month).padStart(2, '0')}-${day.padStart(2, '0')}`;
    const isReal = /^\d{4}-\d\d-/.test(iso) && new Date(iso).getUTCDate() === Number(day);
    return isReal ? iso + time : undefined;
  };
  return { kind: 'date', read };
}

export const SPELLINGS: Spelling[] = [
  numbers('.', ','),
  numbers(',', '.'),
  dates('ymd'),
  dates('dmy'),
  dates('mdy'),
];
