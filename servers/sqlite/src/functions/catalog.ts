// The functions that this server adds to SQLite's. None replaces one of SQLite's own, since an index
// on lower(x) would then disagree with its table.
import { ToolError } from '@toolyard/kit';
import type { Connection } from '../engine/job.ts';
import type { Value } from '../sql/values.ts';
import { Spread } from './spread.ts';
import { casefold, extract, matches, replace } from './text.ts';

type Install = (connection: Connection, name: string) => void;

const OPTIONS = { deterministic: true, safeIntegers: true };

function textOf(value: Value): string {
  return Number.isSafeInteger(value) ? `${value}.0` : String(value);
}

/** `usage` names the arguments, with a question mark after an optional one. NULL in, NULL out. */
function onText(usage: string, compute: (...texts: never[]) => Value): Install {
  const most = usage.split(',').length;
  const least = most - Number(usage.endsWith('?'));
  return (connection, name) =>
    connection.function(name, { ...OPTIONS, varargs: true }, (...values: Value[]) => {
      if (values.length < least || values.length > most)
        throw new ToolError(`Wrong number of arguments. Write ${name}(${usage}).`);
      return values.includes(null) ? null : compute(...(values.map(textOf) as never[]));
    });
}

function spread(of: 'sample' | 'population', isRoot: boolean): Install {
  return (connection, name) =>
    connection.aggregate(name, {
      ...OPTIONS,
      start: () => new Spread(),
      step: (sums, value: unknown) => sums.tally(value as Value, 1),
      inverse: (sums, value: unknown) => sums.tally(value as Value, -1) as never,
      result: (sums) => sums.result(of === 'sample', isRoot),
    });
}

export const FUNCTIONS: ReadonlyMap<string, Install> = new Map(
  Object.entries({
    regexp: onText('pattern, text', (pattern, text) => matches(text, pattern)),
    regexp_like: onText('text, pattern, flags?', matches),
    regexp_extract: onText('text, pattern, group?', extract),
    regexp_substr: onText('text, pattern', extract),
    regexp_replace: onText('text, pattern, replacement, flags?', replace),
    casefold: onText('text', casefold),
    unicode_lower: onText('text', (text: string) => text.toLowerCase()),
    unicode_upper: onText('text', (text: string) => text.toUpperCase()),
    stddev: spread('sample', true),
    stdev: spread('sample', true),
    stddev_samp: spread('sample', true),
    stddev_pop: spread('population', true),
    variance: spread('sample', false),
    var_samp: spread('sample', false),
    var_pop: spread('population', false),
  }),
);
