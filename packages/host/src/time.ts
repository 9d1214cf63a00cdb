export const TIME_EXAMPLES = '30m, 2h, 3d, 14:30, today, yesterday or 2027-01-31T09:00';

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const SPAN =
  /^(\d+(?:\.\d+)?) ?(s|sec|second|m|min|minute|h|hr|hour|d|day|w|week)(?:(?<=[a-z]{2})s)?(?: ago)?$/;
const CLOCK = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?$/;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:\d\d)?))?$/;

/** The moment that a text names, or `NaN`. A span counts back from now. Without a zone it is local time. */
export function parseTime(written: string, now: Date = new Date()): number {
  const text = written.trim().toLowerCase();
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  if (text === 'today') return new Date(year, month, day).getTime();
  if (text === 'yesterday') return new Date(year, month, day - 1).getTime();

  const [, amount, unit] = SPAN.exec(text) ?? [];
  if (unit) return now.getTime() - Number(amount) * UNIT_MS[unit[0] as keyof typeof UNIT_MS];

  const [, hours, minutes, seconds = 0] = CLOCK.exec(text) ?? [];
  if (hours)
    return new Date(year, month, day, Number(hours), Number(minutes), Number(seconds)).getTime();

  const [, date, clock = '00:00'] = DATE.exec(text) ?? [];
  // `Date` would read 30 February as a day in March.
  if (!date || !new Date(date).toJSON()?.startsWith(date)) return Number.NaN;
  return new Date(`${date}T${clock.toUpperCase()}`).getTime();
}

/** As 2027-01-31 09:00:00, which `parseTime` takes. */
export function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}
