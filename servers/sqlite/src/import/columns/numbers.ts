/** A number as someone wrote it. */
export interface WrittenNumber {
  /** As `Number` reads it. A percentage is its fraction. */
  plain: string;
  /** The digits after the decimal mark. */
  fraction: string;
  /** A currency, `%`, or ''. */
  unit: string;
  /** Set if it may be no amount at all: `code` for 007, `plus` for +49 30, `groups` for 192.168.100.200. */
  doubt?: 'code' | 'plus' | 'groups' | undefined;
}

export type DecimalMark = '.' | ',';

const MAX_LENGTH = 400;
const MAX_PRECISION = 100;
export const EXACT_DIGITS = 15;
/** Splits off what stands before and after the digits. */
const PARTS = /^(\D*?)([.,]?\d(?:[\d.,'’\s]*\d)?)([eE][+-]?\d{1,3})?(\D*)$/;
const SIGNS = /^(|\+)#$|^(-#|\(#\)|#-)$/;
const SYMBOL = /^(%|[A-Z]{0,2}\p{Sc})$/u;
const CURRENCY_WORDS = new Set([
  ...Intl.supportedValuesOf('currency'),
  'Fr.',
  'kr',
  'kr.',
  'zł',
  'Kč',
]);
/** A dash in place of the cents, as in `12.–`. */
export const NO_CENTS = /(?<=\d[.,])[-–—]{1,2}(?!\d)/;

function digitsShape(mark: DecimalMark): RegExp {
  const separator = `[${mark === '.' ? ',' : '.'}'’\\s]`;
  const thousands = `[1-9]\\d{0,2}(${separator})\\d{3}(?:\\2\\d{3})*`;
  const lakhs = mark === '.' ? '|[1-9]\\d?(?:,\\d\\d)+,\\d{3}' : '';
  return new RegExp(`^(\\d*|${thousands}${lakhs})(?:[${mark}](\\d+))?$`);
}
const SHAPES = { '.': digitsShape('.'), ',': digitsShape(',') };

const ZERO = 48;
const MINUS = 45;
const POINT = 46;
const COMMA = 44;
/** With more digits before the mark, groups may be an address. */
const MAX_GROUPED = 1e9;

/**
 * The value of a short text such as `-12.5` or `1.234,50`, as most cells are, or NaN. Quicker than
 * `readNumber`, and as exact.
 */
export function plainValue(text: string, mark: DecimalMark): number {
  const { length } = text;
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  if (length > EXACT_DIGITS || length === start) return Number.NaN;
  const markCode = mark === '.' ? POINT : COMMA;
  let digits = 0;
  let divisor = 0;
  /** Where the last group of three ends, if there are groups. */
  let groupEnd = 0;
  let wholeEnd = length;
  for (let at = start; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      if (digits === 0 && divisor === 0 && at > start) return Number.NaN;
      digits = digits * 10 + (code - ZERO);
      divisor *= 10;
    } else if (divisor > 0 || at === start || at === length - 1) return Number.NaN;
    else if (code === markCode) {
      divisor = 1;
      wholeEnd = at;
    } else if ((code === POINT || code === COMMA) && (groupEnd ? at === groupEnd : at <= start + 3))
      groupEnd = at + 4;
    else return Number.NaN;
  }
  const size = digits / (divisor || 1);
  if (groupEnd && (groupEnd !== wholeEnd || size >= MAX_GROUPED)) return Number.NaN;
  return start === 0 ? size : -size;
}

export function readNumber(text: string, mark: DecimalMark): WrittenNumber | undefined {
  const parts = text.length <= MAX_LENGTH && PARTS.exec(text);
  if (!parts) return undefined;
  const { 1: before = '', 2: digits = '', 3: exponent = '', 4: after = '' } = parts;
  if (after[0] === mark && NO_CENTS.test(text))
    return readNumber(text.replace(NO_CENTS, '00'), mark);
  const shape = SHAPES[mark].exec(digits);
  if (!shape) return undefined;
  const { 1: grouped = '', 2: separator, 3: fraction = '' } = shape;
  const dress = before === '' && after === '' ? BARE : dressOf(before, after, fraction);
  if (!dress || (exponent && dress.unit)) return undefined;

  const { sign, unit } = dress;
  const whole = (grouped.length > 3 ? grouped.replace(/\D/g, '') : grouped) || '0';
  const scale = unit === '%' ? 'e-2' : exponent;
  const plain = `${sign === '-' ? '-' : ''}${whole}${fraction && `.${fraction}`}${scale}`;
  const isBare = fraction === '' && unit === '';
  const isCode =
    (whole.length > 1 && whole[0] === '0') ||
    (fraction + exponent === '' ? whole.length > EXACT_DIGITS : !fitsDouble(plain)) ||
    (isBare && /^e\d/i.test(exponent));
  const isAddress = separator === ' ' || (separator === '.' && whole.length > 9);
  let doubt: WrittenNumber['doubt'];
  if (isCode) doubt = 'code';
  else if (isBare && sign === '+') doubt = 'plus';
  else if (isBare && isAddress) doubt = 'groups';
  return { plain, fraction, unit, doubt };
}

interface Dress {
  sign: '' | '+' | '-';
  unit: string;
}
const BARE: Dress = { sign: '', unit: '' };

/** The sign and unit in what surrounds the digits, as in `($200)` or `200,00- €`. */
function dressOf(before: string, after: string, fraction: string): Dress | undefined {
  const around = `${before}#${after}`.replace(/[−–]/g, '-');
  const [unit = '', second] = around.match(/[^\s#()+-]+/g) ?? [];
  // A word needs cents beside it, or "TOP 10" and "PHP 8.1" would be money.
  const isUnit =
    unit === '' || SYMBOL.test(unit) || (fraction.length === 2 && CURRENCY_WORDS.has(unit));
  const signs = SIGNS.exec(around.replace(unit, '').replace(/\s/g, ''));
  if (second || !isUnit || !signs) return undefined;
  return { sign: signs[2] ? '-' : (signs[1] as '' | '+'), unit };
}

/** Whether a REAL gives all of a number's digits back. */
export function fitsDouble(plain: string): boolean {
  const value = Number(plain);
  if (!Number.isFinite(value)) return false;
  if (plain.length <= EXACT_DIGITS && value !== 0) return true;
  const significant = (text: string): string =>
    text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');
  const digits = significant(plain);
  if (digits === significant(String(value))) return true;
  if (digits.length > MAX_PRECISION) return false;
  if (digits === significant(value.toPrecision(digits.length || 1))) return true;
  // C and Python round a tie to the even digit, and JavaScript rounds it up.
  const exact = significant(value.toPrecision(MAX_PRECISION));
  return exact === `${digits.padEnd(exact.length - 1, '0')}5`;
}

/** How far a number may be from what it was rounded from. */
export function toleranceOf(value: number): number {
  const decimals = String(value).split('.')[1]?.length ?? 0;
  return Math.max(0.5 * 10 ** -decimals, Math.abs(value) * 1e-12);
}
