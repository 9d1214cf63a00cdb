export type DateOrder = 'ymd' | 'dmy' | 'mdy';

export const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const DATE =
  /^(\d{1,4}|[a-z]{3,9})(\. ?|[/ -])(\d\d?|[a-z]{3,9})(?:,?\2| )(\d{1,4})(?:,? (\d\d?):([0-5]\d)(:[0-5]\d(?:\.\d+)?)?(?:\s?([ap])m)?)?$/i;
/** The groups of `DATE` that hold the year, the month and the day. */
const GROUPS = { ymd: [1, 3, 4], dmy: [4, 3, 1], mdy: [4, 1, 3] } as const;
const PACKED = /^((?:1[89]|2[01])\d\d)(\d\d)(\d\d)(?:([01]\d|2[0-3])([0-5]\d)([0-5]\d)?)?$/;
/** Most dates that need no rewriting, told at little cost. */
export const SURELY_ISO =
  /^[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])(?: (?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)?$/;
/** An offset from UTC at the end of a time. */
export const ZONE = / ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)$/;
const ODD_ZONE = /(?: Z| ?UTC| [+-]\d\d:\d\d| ?[+-]\d\d(?:\d\d)?)$/;
/** With a T or a zone. `9-17` and `9:30-17` are opening hours. */
export const ISO_MOMENT = new RegExp(
  String.raw`^\d{4}-\d\d-\d\d(?:T[\d:.]+$|[T ](?![\d:]{1,5}-\d\d$)[\d:.]+${ZONE.source})`,
);
/** As in Excel, 29 is 2029 and 30 is 1930. */
const CENTURY_PIVOT = 30;
const DAY_MS = 86_400_000;
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

const twoDigits = (value: number): string => (value < 10 ? `0${value}` : `${value}`);

/** SQLite reads `+02:00` and `Z`, but not `+0200`, `+02` or `UTC`. */
export const withPlainZone = (moment: string): string =>
  moment.replace(ODD_ZONE, (written) => {
    const zone = written.trim();
    if (zone === 'Z' || zone === 'UTC') return 'Z';
    return `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`;
  });

/** The date as `2024-12-31`, with its time if it has one. `isTold` is for an order that the caller gave. */
export function readDate(text: string, order: DateOrder, isTold = false): string | undefined {
  const parts = DATE.exec(text);
  if (!parts && isTold && order === 'ymd') return readPackedDate(text);
  // No country puts the month first and then a dot.
  if (!parts || (order === 'mdy' && !isTold && /^\d+\./.test(text))) return undefined;
  const [yearText = '', monthText = '', dayText = ''] = GROUPS[order].map((group) => parts[group]);
  let year = Number(yearText);
  if (isTold && yearText.length === 2) year += year < CENTURY_PIVOT ? 2000 : 1900;
  const [month, day] = [monthOf(monthText), Number(dayText)];
  const time = timeOf(parts);
  const isKnownYear = year >= 1000 && (year < 3000 || year === 9999);
  if (!isKnownYear || dayText.length > 2 || !isRealDay(year, month, day) || time === undefined)
    return undefined;
  return `${year}-${twoDigits(month)}-${twoDigits(day)}${time}`;
}

/** A date with no separators, such as `20241231` or `20241231235900`. It could as well be a number. */
export function readPackedDate(text: string): string | undefined {
  const [, year, month, day, hours, minutes, seconds] = PACKED.exec(text) ?? [];
  if (!isRealDay(Number(year), Number(month), Number(day))) return undefined;
  const time = [hours, minutes, seconds].filter(Boolean).join(':');
  return `${year}-${month}-${day} ${time}`.trimEnd();
}

function timeOf({
  5: hours,
  6: minutes,
  7: seconds = '',
  8: half,
}: RegExpExecArray): string | undefined {
  if (hours === undefined) return '';
  if (Number(hours) > (half ? 12 : 23)) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return ` ${twoDigits(hour)}:${minutes}${seconds}`;
}

/** From 1, or 0 for no month. */
function monthOf(text: string): number {
  if (text.length <= 2) return Number(text);
  return MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1;
}

function isRealDay(year: number, month: number, day: number): boolean {
  if (!(month >= 1 && month <= 12 && day >= 1)) return false;
  return day <= 28 || Date.UTC(year, month - 1, day) < Date.UTC(year, month, 1);
}

/** A spreadsheet's count of days. Excel and LibreOffice disagree on those before March 1900. */
export function dateOfSerial(serial: number): string | undefined {
  if (!(serial >= 61 && serial < 2_958_466)) return undefined;
  const moment = new Date(SERIAL_EPOCH + Math.round((serial * DAY_MS) / 1000) * 1000);
  return moment
    .toISOString()
    .slice(0, Number.isInteger(serial) ? 10 : 19)
    .replace('T', ' ');
}
