import { int64Of, shown } from '../cells.ts';
import {
  type DateOrder,
  dateOfSerial,
  ISO_MOMENT,
  readDate,
  readPackedDate,
  SURELY_ISO,
  withPlainZone,
} from './dates.ts';
import { type DecimalMark, EXACT_DIGITS, NO_CENTS, plainValue, readNumber } from './numbers.ts';

const MAX_SPELLINGS = 5000;
const MAX_CODE_DECIMALS = 3;
const PACKED_MONTH = /^(19|20)\d\d(0[1-9]|1[0-2])$/;
const FLAGS = new Map([
  ['true', '1'],
  ['false', '0'],
]);
/** What a plain number loses when it is stored, by its decimal mark. */
const REWRITTEN = { '.': /,/, ',': /[.,]/ };

/** One way to read a column's texts. It keeps what it learns of those that it is shown. */
export interface Reading {
  /** Its word in the `types` argument. */
  readonly name: string;
  /** The first text that does not stand as it will be stored. */
  readonly rewritten: string | undefined;
  /** Whether it also reads the cells that the file marks as numbers. */
  readonly readsNumbers?: boolean;
  /** Learns from a text. Returns its value, or nothing if it cannot be read this way. */
  see(text: string): number | string | undefined;
  /** The value of a text that `see` took. */
  value(text: string): number | bigint | string;
}

/**
 * What says that the texts are numbers. If the caller `told` so, 007 is 7. If they go into a
 * `column` of numbers, a long integer is no code, and 1.5 and 1.50 are no versions.
 */
type Trust = 'none' | 'column' | 'told';

export class NumberReading implements Reading {
  readonly name: string;
  rewritten: string | undefined;
  hasFraction = false;
  unit = '';
  sum = 0;
  count = 0;
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;
  /** Whether every number so far could be a date such as 20241231. */
  mayBePackedDates = true;
  /** Or a month such as 202412. */
  mayBePackedMonths = true;
  /** The first text whose fraction ends in a zero, and two that differ only by such zeros. */
  padded: string | undefined;
  twins: [string, string] | undefined;
  readonly mark: DecimalMark;
  readonly #trust: Trust;
  readonly #spellings = new Map<number, string>();
  #fractionLength = 0;
  #fractionsVary = false;
  #hasBareAmount = false;
  #hasDashForCents = false;
  #hasDashForUnits = false;
  #doubtful: string | undefined;

  constructor(mark: DecimalMark, trust: Trust = 'none') {
    this.name = mark === '.' ? 'decimal_point' : 'decimal_comma';
    this.mark = mark;
    this.#trust = trust;
  }

  /** Why the texts, though each could be a number, may be something else. */
  get doubt(): string | undefined {
    if (this.#trust === 'told' || this.unit || this.least < 0) return undefined;
    if (this.twins && !this.rewritten && this.#trust === 'none')
      return `${this.twins.map(shown).join(' and ')} would be the same number`;
    if (this.#doubtful && !this.hasFraction) return `${shown(this.#doubtful)} may be a code`;
    return undefined;
  }

  /** Whether zeros at the end may have a meaning, as in version 3.10 or account 4000.10. */
  get losesZeros(): boolean {
    const isAmount =
      this.#fractionLength > MAX_CODE_DECIMALS ||
      this.unit !== '' ||
      this.rewritten !== undefined ||
      this.least < 0;
    return this.padded !== undefined && (this.#fractionsVary || !isAmount);
  }

  see(text: string): number | undefined {
    const value = plainValue(text, this.mark);
    if (Number.isNaN(value)) return this.#seeWritten(text);
    if (this.rewritten === undefined && REWRITTEN[this.mark].test(text)) this.rewritten = text;
    const point = text.indexOf(this.mark);
    if (point >= 0) this.#seeFraction(text, value, text.length - point - 1, text.endsWith('0'));
    return this.#seeAmount(value, '');
  }

  #seeWritten(text: string): number | undefined {
    const number = readNumber(text, this.mark);
    if (!number || (number.doubt === 'code' && !this.#takesCode(number.plain))) return undefined;
    const { plain, fraction, unit, doubt } = number;
    // Beside 12.–, the dash of –.50 may be a zero or a minus.
    this.#hasDashForCents ||= fraction === '00' && NO_CENTS.test(text);
    this.#hasDashForUnits ||= plain.startsWith('-0.') && /[-–][.,]\d/.test(text);
    if (this.#hasDashForCents && this.#hasDashForUnits) return undefined;
    const value = Number(plain);
    if (!Number.isFinite(value) || this.#seeAmount(value, unit) === undefined) return undefined;
    if (doubt && doubt !== 'code') this.#doubtful ??= text;
    if (plain !== text || (doubt === 'code' && `${this.value(text)}` !== plain))
      this.rewritten ??= text;
    if (fraction)
      this.#seeFraction(text, value, fraction.length, fraction.endsWith('0') && !/\de/i.test(text));
    else if (typeof this.value(text) !== 'bigint')
      this.hasFraction ||= !Number.isSafeInteger(value);
    return value;
  }

  value(text: string): number | bigint {
    const value = plainValue(text, this.mark);
    if (!Number.isNaN(value)) return value;
    const plain = (this.rewritten && readNumber(text, this.mark)?.plain) ?? text;
    return (plain.length > EXACT_DIGITS && int64Of(plain)) || Number(plain);
  }

  /** Takes in a number that needed no reading. */
  add(value: number): void {
    this.sum += value;
    this.count++;
    this.mayBePackedDates &&= readPackedDate(`${value}`) !== undefined;
    this.mayBePackedMonths &&= PACKED_MONTH.test(`${value}`);
    if (value < this.least) this.least = value;
    if (value > this.most) this.most = value;
  }

  #takesCode(plain: string): boolean {
    if (this.#trust !== 'column') return this.#trust === 'told';
    return `${int64Of(plain)}` === plain;
  }

  /** $5 and €5 are different amounts, and so may be 5% and 5. */
  #seeAmount(value: number, unit: string): number | undefined {
    if (unit === '') this.#hasBareAmount ||= value !== 0;
    else if (this.unit === '') this.unit = unit;
    else if (unit !== this.unit) return undefined;
    if (this.unit === '%' && this.#hasBareAmount) return undefined;
    this.add(value);
    return value;
  }

  #seeFraction(text: string, value: number, length: number, endsInZero: boolean): void {
    this.hasFraction = true;
    this.#fractionsVary ||= this.#fractionLength > 0 && this.#fractionLength !== length;
    this.#fractionLength = length;
    if (Number.isInteger(value)) return;
    if (endsInZero) this.padded ??= text;
    if (this.twins || this.#spellings.size >= MAX_SPELLINGS) return;
    const earlier = this.#spellings.get(value);
    if (earlier === undefined) this.#spellings.set(value, text);
    else if (earlier !== text && (earlier.startsWith(text) || text.startsWith(earlier)))
      this.twins = [earlier, text];
  }
}

/** For a column of flags, which SQLite keeps as 1 and 0. */
export class FlagReading extends NumberReading {
  override see(text: string): number | undefined {
    const digit = FLAGS.get(text.toLowerCase());
    if (digit) this.rewritten ??= text;
    return super.see(digit ?? text);
  }

  override value(text: string): number | bigint {
    return super.value(FLAGS.get(text.toLowerCase()) ?? text);
  }
}

export class DateReading implements Reading {
  readonly name: string;
  rewritten: string | undefined;
  readonly readsNumbers: boolean;
  /** A long table has the same days over and over. */
  readonly #known = new Map<string, string>();
  readonly #order: DateOrder;
  readonly #isTold: boolean;

  constructor(order: DateOrder, isTold = false) {
    this.name = `date_${order}`;
    this.#order = order;
    this.#isTold = isTold;
    this.readsNumbers = isTold && order === 'ymd';
  }

  see(text: string): string | undefined {
    const date = this.rewritten === undefined && SURELY_ISO.test(text) ? text : this.#read(text);
    if (date !== undefined && date !== text) this.rewritten ??= text;
    return date;
  }

  value(text: string): string {
    return this.rewritten === undefined ? text : (this.#read(text) ?? text);
  }

  /** A year in front can be told from any other order. */
  #read(text: string): string | undefined {
    const known = this.#known.get(text);
    if (known !== undefined) return known;
    const order = /^\d{4}/.test(text) ? 'ymd' : this.#order;
    const date = ISO_MOMENT.test(text) ? withPlainZone(text) : readDate(text, order, this.#isTold);
    if (date !== undefined && this.#known.size < MAX_SPELLINGS) this.#known.set(text, date);
    return date;
  }
}

export class SerialReading implements Reading {
  readonly name = 'date_serial';
  readonly readsNumbers = true;
  rewritten: string | undefined;

  see(text: string): string | undefined {
    if (!/^\d+([.,]\d+)?$/.test(text)) return readDate(text, 'ymd');
    this.rewritten ??= text;
    return dateOfSerial(Number(text.replace(',', '.')));
  }

  value(text: string): string {
    return this.see(text) ?? text;
  }
}

/** The ways in which a column may be written, if nobody says. */
export function numberReadings(trust?: Trust): Reading[] {
  return [new NumberReading('.', trust), new NumberReading(',', trust)];
}

export function dateReadings(): Reading[] {
  return [new DateReading('dmy'), new DateReading('mdy')];
}

/** Whether a text could be a number or a date. */
export function isFigure(text: string): boolean {
  const trimmed = text.trim();
  return Boolean(
    readNumber(trimmed, '.') ??
      readNumber(trimmed, ',') ??
      (['ymd', 'dmy', 'mdy'] as const).find((order) => readDate(trimmed, order, true)),
  );
}
