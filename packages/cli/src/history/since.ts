import { localTime, parseTime, TIME_EXAMPLES } from '@toolyard/host';
import { UsageError } from '../errors.ts';

/** The moment that `--since` names. */
export function parseSince(text: string, now: Date = new Date()): number {
  const time = parseTime(text, now);
  if (Number.isNaN(time))
    throw new UsageError(`--since takes a time such as ${TIME_EXAMPLES}, not "${text}".`);
  if (time > now.getTime())
    throw new UsageError(`--since ${text} is ${localTime(time)}, which is yet to come.`);
  return time;
}
