import { ToolError } from '@toolyard/kit';

const RELATIVE_TIME =
  /^(now|today|yesterday|last[ .]\w+|((\d+|an?|one|two|three)[ .](second|minute|hour|day|week|month|year)s?[ .,]*)+(ago)?|@?\d{9,})$/i;

/** A revision or ref name that git cannot take for an option. */
export function plainName(text: string): string {
  if (text === '' || text.startsWith('-') || /[\0\n]/.test(text)) {
    throw new ToolError(
      `${JSON.stringify(text)} is not a valid name: it is empty, starts with "-" or spans lines.`,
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
  const time = text.trim();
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

/** `--name=value` if there is a value. Joined, so that the value is never read as an option. */
export function flag(name: string, value: string | number | undefined): string[] {
  if (String(value).includes('\0')) throw new ToolError('An argument cannot hold a NUL character.');
  return value === undefined || value === '' ? [] : [`--${name}=${value}`];
}

export function onlyIf(condition: unknown, ...args: string[]): string[] {
  return condition ? args : [];
}
