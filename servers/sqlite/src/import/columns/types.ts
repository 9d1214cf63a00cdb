// The `types` argument.
import { didYouMean, ToolError } from '@toolyard/kit';
import {
  DateReading,
  dateReadings,
  NumberReading,
  numberReadings,
  type Reading,
  SerialReading,
} from './readings.ts';

const READINGS = {
  text: () => [],
  integer: () => numberReadings('told'),
  real: () => numberReadings('told'),
  decimal_point: () => [new NumberReading('.', 'told')],
  decimal_comma: () => [new NumberReading(',', 'told')],
  date: dateReadings,
  date_dmy: () => [new DateReading('dmy', true)],
  date_mdy: () => [new DateReading('mdy', true)],
  date_ymd: () => [new DateReading('ymd', true)],
  date_serial: () => [new SerialReading()],
} satisfies Record<string, () => Reading[]>;

export type TypeName = keyof typeof READINGS;

/** Stands for every column that has no type of its own. */
export const EVERY_COLUMN = '*';

export function readingsOf(type: TypeName): Reading[] {
  return READINGS[type]();
}

/** A type for every column only rules out its rivals: a column that it does not fit is read as usual. */
export function narrowed(readings: Reading[], type: TypeName | undefined): Reading[] {
  if (!type) return readings;
  const isRival = ({ name }: Reading): boolean =>
    name !== type && name.split('_')[0] === type.split('_')[0];
  return readings.filter((reading) => !isRival(reading));
}

export function parseTypes(argument: unknown): Map<string, TypeName> {
  const known = Object.keys(READINGS);
  const hint = `Give an object such as {"price":"decimal_comma"}. The types are ${known.join(', ')}.`;
  let types = argument ?? {};
  try {
    if (typeof types === 'string') types = JSON.parse(types || '{}');
  } catch {
    throw new ToolError('types is not valid JSON.', { hint });
  }
  if (typeof types !== 'object' || types === null || Array.isArray(types))
    throw new ToolError('types is not an object.', { hint });
  return new Map(
    Object.entries(types).map(([column, given]) => {
      const type = String(given).toLowerCase();
      if (!known.includes(type))
        throw new ToolError(`${JSON.stringify(given)} is not a type.`, { hint });
      if (column === EVERY_COLUMN && !/^(text|decimal_.*|date_(dmy|mdy))$/.test(type))
        throw new ToolError('"*" takes text, decimal_point, decimal_comma, date_dmy or date_mdy.');
      return [column, type as TypeName];
    }),
  );
}

/** Finds a name as it is, or else whatever its case, spaces and dashes. */
export function matchName(name: string, candidates: string[]): string | undefined {
  const loose = (text: string): string =>
    text
      .normalize()
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  return (
    candidates.find((candidate) => candidate === name) ??
    candidates.find((candidate) => candidate.toLowerCase() === name.toLowerCase()) ??
    candidates.find((candidate) => loose(candidate) === loose(name))
  );
}

export function unknownColumn(name: string, names: string[]): ToolError {
  return new ToolError(`types names "${name}", which is no column of the file.`, {
    hint: didYouMean(name, names) ?? `It has ${names.join(', ')}.`,
  });
}

/** How to pass one of some types, for a message. */
export function typesHint(column: string, ...types: string[]): string {
  return `types=${types.map((type) => JSON.stringify({ [column]: type })).join(' or ')}`;
}
