// What a column's type would not lead its reader to expect.
import { shown } from '../cells.ts';
import { dateOfSerial, readDate, readPackedDate, ZONE } from './dates.ts';
import { readNumber } from './numbers.ts';
import type { NumberReading } from './readings.ts';
import type { Survey } from './survey.ts';
import { typesHint } from './types.ts';

const NAMES_A_DATE = /dat[eau]|day|fecha|time|created|updated|due|start|end\b|日/i;
/** Counts of days from 1927 to 2064. Under any other name, only those from 2009 to 2036 are suspect. */
const SERIALS = { from: 10_000, to: 60_000 };
const RECENT_SERIALS = { from: 40_000, to: 50_000 };
/** How databases write NULL in their exports. */
const DUMPED_NULL = /^(\\N|NULL)$/;
const YEAR_FIRST = /^\d{4}-\d\d(-|$)/;
const CLOCK = /\d:\d\d/;
const PLAIN_MOMENT = new RegExp(String.raw`^[\d-]{10}[T ]\d\d:[\d:.]+(?:$|${ZONE.source})`);

/** A time does only if nothing but an offset follows it: SQLite knows neither `PM` nor `EST`. */
const sortsAsText = (text: string): boolean =>
  YEAR_FIRST.test(text) && (!CLOCK.test(text) || PLAIN_MOMENT.test(text));

/** Why a column of figures will not sum or sort. */
export function doubtsAboutText(name: string, { misfit, figures, typed }: Survey): string[] {
  const example = misfit?.text ?? typed.text ?? '';
  if (!figures.isMostlyFigures || (sortsAsText(example) && misfit?.isFirst !== false)) return [];
  if (readNumber(example, '.')?.doubt === 'code' && /^\d+$/.test(example))
    return [`${shown(example)} looks like a code, so the column stays text`];
  const types = [
    ...(['dmy', 'mdy', 'ymd'] as const)
      .filter((order) => readDate(example, order, true))
      .map((order) => `date_${order}`),
    ...(readNumber(example, '.') ? ['decimal_point'] : []),
    ...(readNumber(example, ',') ? ['decimal_comma'] : []),
  ];
  const cause = misfit
    ? `the values stay text because of ${shown(example)} in row ${misfit.row}`
    : `the file marks values such as ${shown(figures.example)} as text, and they stay text`;
  // A text that fits no reading after others did would be refused under any type.
  const canBeTold = types.length > 0 && misfit?.isFirst !== false;
  return [
    `${cause}; ${canBeTold ? `pass ${typesHint(name, ...types)}` : 'convert them'} before summing or sorting`,
  ];
}

/** A marker such as NA may be a word among words, but hardly where it also stands among figures. */
export function doubtsAboutMarkers({ markers }: Survey, amongFigures: Set<string>): string[] {
  const marker = [...markers].find((text) => amongFigures.has(text) || DUMPED_NULL.test(text));
  if (marker === undefined) return [];
  const where = amongFigures.has(marker) ? ' here too' : '';
  return [`${shown(marker)} stays text (if it means no value${where}, set it to NULL)`];
}

export function doubtsAboutZeros(
  name: string,
  { losesZeros, twins, padded }: NumberReading,
): string[] {
  if (!losesZeros) return [];
  const loss = twins
    ? `${twins.map(shown).join(' and ')} became the same number`
    : `${shown(padded)} lost its last zero`;
  return [`${loss} (for versions or codes, pass ${typesHint(name, 'text')})`];
}

export function doubtsAboutPackedDates(name: string, numbers: NumberReading): string[] {
  const { mayBePackedDates, mayBePackedMonths, count, unit, least } = numbers;
  if (count === 0 || unit) return [];
  if (mayBePackedMonths)
    return [
      `the numbers may be months, such as ${least} (if so, date functions, differences and a chart's scale are wrong for them)`,
    ];
  if (!mayBePackedDates) return [];
  const example = `${least} would be ${readPackedDate(`${least}`)}`;
  return [
    `the numbers may be dates, where ${example} (date functions need ${typesHint(name, 'date_ymd')})`,
  ];
}

export function doubtsAboutSerials(name: string, { least, most, unit }: NumberReading): string[] {
  const { from, to } = NAMES_A_DATE.test(name) ? SERIALS : RECENT_SERIALS;
  if (unit || least < from || most > to || least > most) return [];
  const example = `${least} would be ${dateOfSerial(least)}`;
  return [
    `the numbers may be a spreadsheet's dates, where ${example} (if so, pass ${typesHint(name, 'date_serial')})`,
  ];
}
