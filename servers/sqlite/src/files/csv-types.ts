import type { Value } from '../sql/values.ts';

// No leading zero or plus, and at most 15 digits: anything else is a code that a number would alter.
const INTEGER = /^(0|-?[1-9]\d{0,14})$/;
const REAL = /^-?(0|[1-9]\d*)\.\d+([eE][+-]?\d{1,2})?$/;
const COMMA_REAL = /^-?(0|[1-9]\d*),\d+$/;
/** 1,234 is a thousand in some countries and about one in others. */
const LIKE_THOUSANDS = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
const FORMATTED_NUMBER = /^\(?[-−]?\p{Sc}? ?[-−]?\d[\d.,'’\s]*(%|\p{Sc})?\)?-?$/u;
const LOCAL_DATE =
  /^(\d{1,2}[./-](\d{1,2}|\p{L}{3,})[./-]\d{2,4}|\d{4}[./]\d{1,2}[./]\d{1,2}|\p{L}{3,} \d{1,2}, \d{4}|\d{1,2} \p{L}{3,} \d{4})\b/u;

/** Whether a REAL gives back these digits. It does for up to 15, and for any that it printed itself. */
function fitsReal(text: string): boolean {
  return text.length <= 16 || String(Number(text)) === text.replace(/\.?0+$/, '');
}

export function isPlainNumber(text: string): boolean {
  return INTEGER.test(text) || (REAL.test(text) && fitsReal(text));
}

/** Learns from all of a column's cells the narrowest type that alters none of them. */
export class ColumnType {
  readonly #delimiter: string;
  #hasValue = false;
  #point: 'none' | 'like thousands' | 'certain' = 'none';
  #comma: 'none' | 'like thousands' | 'certain' = 'none';
  #other: string | undefined;
  #example = '';

  constructor(delimiter: string) {
    this.#delimiter = delimiter;
  }

  get name(): 'INTEGER' | 'REAL' | 'TEXT' {
    if (!this.#hasValue || this.#other !== undefined) return 'TEXT';
    if (this.#comma !== 'none')
      return this.#comma === 'certain' && this.#point === 'none' ? 'REAL' : 'TEXT';
    if (this.#point === 'none') return 'INTEGER';
    // Where semicolons separate cells, 1.234 is likely a thousand.
    return this.#point === 'like thousands' && this.#delimiter === ';' ? 'TEXT' : 'REAL';
  }

  /** Why a column that looks like numbers or dates will not sum or sort as such. */
  get warning(): string | undefined {
    const text = this.#other ?? this.#example;
    if (this.name !== 'TEXT' || text === '') return undefined;
    if (LOCAL_DATE.test(text))
      return `dates such as ${text} stay as written, and do not sort by time`;
    const isNumber = FORMATTED_NUMBER.test(text) && !/^\d+$/.test(text);
    if (isNumber)
      return `numbers such as ${text} stay text, since their format is ambiguous; convert before summing`;
    return this.#hasValue
      ? `numbers stay text because of ${JSON.stringify(text.slice(0, 30))}`
      : undefined;
  }

  see(cell: string): void {
    if (this.#other !== undefined) return;
    const text = cell.trim();
    if (text === '') return;
    if (REAL.test(text) && fitsReal(text)) this.#point = this.#judge(this.#point, text);
    else if (COMMA_REAL.test(text) && text.length <= 16)
      this.#comma = this.#judge(this.#comma, text);
    else if (!INTEGER.test(text)) {
      this.#other = text;
      return;
    }
    this.#hasValue = true;
  }

  /** An empty cell is NULL. */
  converter(): (cell: string) => Value {
    if (this.name === 'TEXT') return (cell) => cell || null;
    // The column's type turns a whole number into an INTEGER.
    return (cell) => (cell.trim() === '' ? null : Number(cell.replace(',', '.')));
  }

  #judge(soFar: string, text: string): 'like thousands' | 'certain' {
    this.#example ||= text;
    return soFar !== 'certain' && LIKE_THOUSANDS.test(text) ? 'like thousands' : 'certain';
  }
}
