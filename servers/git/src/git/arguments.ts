import { ToolError } from '@toolyard/kit';

const RELATIVE_TIME =
  /^(now|last[ .](hour|day|week|month|year)|((\d+|an?|one|two|three)[ .](second|minute|hour|day|week|month|year)s?[ .,]*)+(ago)?|@?\d{9,})$/i;
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

/** A revision or ref name that git cannot take for an option. */
export function plainName(text: string): string {
  if (text === '' || text.startsWith('-') || /[\0\n]/.test(text)) {
    throw new ToolError(
      `${JSON.stringify(text)} is not a valid name. A name is one line, and does not start with "-".`,
    );
  }
  return text;
}

/** A revision that has to be a commit. A blob's id would show its content with no path to judge it by. */
export function commitOf(revision: string): string {
  return `${plainName(revision)}^{commit}`;
}

/** A commit, or a range written `a..b` or `a...b`. */
export function rangeOf(text: string): string {
  const [, from, dots, to] = /^(.*?)(\.{2,3})(.*)$/s.exec(plainName(text)) ?? [];
  return dots ? `${commitOf(from || 'HEAD')}${dots}${commitOf(to || 'HEAD')}` : commitOf(text);
}

/** git takes what it cannot read for "now", and a bare date for that date at this time of day. */
export function timeOf(text: string, edge: 'start' | 'end'): string {
  const time = dayOf(text.trim().toLowerCase()) ?? text.trim();
  if (RELATIVE_TIME.test(time)) return time;
  const isAmbiguous = /^\d\d?[./-]\d\d?[./-]/.test(time);
  const hasClock = /\d:\d\d/.test(time);
  const clock = edge === 'start' ? '00:00:00' : '23:59:59';
  const parsed = Date.parse(hasClock ? time : `${time} ${clock}`);
  const namesDay = /\d{4}/.test(time) && (time.match(/\d+|[a-z]{3,}/gi)?.length ?? 0) >= 3;
  if (isAmbiguous || !namesDay || Number.isNaN(parsed)) {
    throw new ToolError(`"${text}" is not a clear time.`, {
      hint: 'Write 2024-01-31, 2024-01-31T14:30:00Z or "2 weeks ago".',
    });
  }
  return `@${Math.max(0, Math.floor(parsed / 1000))} +0000`;
}

/** The date of "today", "yesterday" or "last monday". */
function dayOf(words: string): string | undefined {
  const day = new Date();
  const weekday = WEEKDAYS.findIndex((name) => words.replace('.', ' ') === `last ${name}`);
  const daysAgo =
    weekday < 0 ? ['today', 'yesterday'].indexOf(words) : ((day.getDay() - weekday + 6) % 7) + 1;
  if (daysAgo < 0) return undefined;
  day.setDate(day.getDate() - daysAgo);
  return day.toDateString();
}

/** `--name=value` if there is a value. Joined, so that the value is never read as an option. */
export function flag(name: string, value: string | number | undefined): string[] {
  if (String(value).includes('\0')) throw new ToolError('An argument cannot hold a NUL character.');
  return value === undefined || value === '' ? [] : [`--${name}=${value}`];
}

export function onlyIf(condition: unknown, ...args: string[]): string[] {
  return condition ? args : [];
}

/** Input for `diff-tree --stdin`. It echoes a line that is not an id, so `#PAIR` marks where each starts. */
export function markedPairs(pairs: Iterable<string>): string {
  return [...pairs].map((pair) => `#${pair}\n${pair}\n`).join('');
}
