// Reads a file's column for a column that already exists, so that old and new rows agree.
import { ToolError } from '@toolyard/kit';
import type { Connection } from '../../engine/job.ts';
import type { Column } from '../../schema/tables.ts';
import { quoteName } from '../../sql/names.ts';
import type { Value } from '../../sql/values.ts';
import { int64Of, shown, textOf } from '../cells.ts';
import type { Cell } from '../source.ts';
import type { Choice } from './choose.ts';
import { doubtsAboutZeros } from './doubts.ts';
import { fitsDouble } from './numbers.ts';
import { type Plan, planColumn } from './plan.ts';
import { dateReadings, NumberReading, numberReadings, type Reading } from './readings.ts';
import type { Survey } from './survey.ts';
import { type TypeName, typesHint } from './types.ts';

export interface Destination extends Column {
  /** What the column is for, by its type and its values. */
  holds: 'numbers' | 'dates' | 'text' | 'anything';
  /** The mean size of its numbers. */
  magnitude: number;
}

const NUMERIC_TO_SQLITE = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const ROWS_SAMPLED = 1000;
/** A column whose numbers are this many times the new fractions may count in percent. */
const PERCENT_GAP = 5;

function affinityOf(type: string): 'INTEGER' | 'TEXT' | 'NONE' | 'REAL' | 'NUMERIC' {
  if (/INT/i.test(type)) return 'INTEGER';
  if (/CHAR|CLOB|TEXT/i.test(type)) return 'TEXT';
  if (/BLOB|^(ANY)?$/i.test(type)) return 'NONE';
  return /REAL|FLOA|DOUB/i.test(type) ? 'REAL' : 'NUMERIC';
}

export function destinationOf(connection: Connection, table: string, column: Column): Destination {
  const { name, type } = column;
  const [values, dates, numbers, magnitude] = connection
    .prepare<[], number[]>(
      `SELECT count(*), total(v GLOB '[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]*' AND date(v) NOTNULL),
         total(typeof(v) IN ('integer', 'real')), ifnull(avg(abs(v + 0.0)), 0)
       FROM (SELECT ${quoteName(name)} v FROM ${quoteName(table)} WHERE ${quoteName(name)} <> '' LIMIT ${ROWS_SAMPLED})`,
    )
    .raw()
    .get() as [number, number, number, number];
  const affinity = affinityOf(type);
  let holds: Destination['holds'] = affinity === 'TEXT' ? 'text' : 'anything';
  if (values > 0 ? dates * 2 > values : /DATE|TIMESTAMP/i.test(type)) holds = 'dates';
  else if (values > 0 ? numbers === values : /INT|REAL|FLOA|DOUB|NUM|DEC/i.test(type))
    holds = 'numbers';
  return { ...column, holds, magnitude };
}

export function readingsFor(holds: Destination['holds'] = 'anything'): Reading[] {
  if (holds === 'dates') return dateReadings();
  return holds === 'numbers' ? numberReadings('column') : [...numberReadings(), ...dateReadings()];
}

export function planAppend(
  name: string,
  destination: Destination,
  survey: Survey,
  choice: Choice,
  { told, delimiter }: { told: TypeName | undefined; delimiter: string | undefined },
): Plan {
  const { holds, type } = destination;
  if (holds === 'text' && !told) return planColumn(name, survey, choice, 'text');
  if (!told && holds !== 'anything') assertSure(name, destination, survey, choice, delimiter);
  const plan = planColumn(name, survey, choice, told);
  const affinity = affinityOf(type);
  const convert = (cell: Cell): Value => {
    const value = plan.convert(cell);
    const isInteger = typeof value === 'number' && plan.type === 'INTEGER';
    if (affinity === 'TEXT' && typeof value === 'number') return String(value);
    if (affinity === 'TEXT' || affinity === 'NONE') return isInteger ? BigInt(value) : value;
    if (!isAltered(value, affinity === 'REAL')) return value;
    throw altered(textOf(cell), destination, 'Import into a new table.');
  };
  // Of the doubts about a new column, only that between two readings is left.
  const doubts = [
    ...(choice.doubt ? plan.doubts.slice(0, 1) : []),
    ...(!told && choice.reading instanceof NumberReading
      ? doubtsAboutZeros(name, choice.reading)
      : []),
  ];
  return { ...plan, convert, doubts: holds === 'anything' ? plan.doubts : doubts };
}

function assertSure(
  name: string,
  destination: Destination,
  { misfit, fitting, typed }: Survey,
  { reading, doubt, isGuess }: Choice,
  delimiter: string | undefined,
): void {
  const { holds, type } = destination;
  const refusal = (fault: string, hint: string): ToolError =>
    new ToolError(`${destination.name} holds ${holds}, and ${fault}.\nNothing was imported.`, {
      hint,
    });
  const types =
    holds === 'dates'
      ? ['date_dmy', 'date_mdy', 'date_serial']
      : ['decimal_point', 'decimal_comma'];
  const hint = `Pass ${typesHint(name, ...types)}, or "text" to store the cells as they are.`;
  if (misfit) {
    if (holds === 'numbers' && NUMERIC_TO_SQLITE.test(misfit.text))
      throw altered(misfit.text, destination, hint);
    throw refusal(`row ${misfit.row} has ${shown(misfit.text)}`, hint);
  }
  const stray = holds === 'dates' ? (typed.integer ?? typed.real) : typed.date;
  if (stray) throw refusal(`the file has ${shown(stray)} for it`, hint);
  const isPercent = reading instanceof NumberReading && reading.unit === '%';
  if (
    isPercent &&
    destination.magnitude > Math.max(1, PERCENT_GAP * reading.most, -PERCENT_GAP * reading.least)
  )
    throw refusal(
      `they are far above the fractions that ${shown(reading.rewritten)} and the like stand for`,
      `If fractions are right, pass ${typesHint(name, reading.name)}.`,
    );
  // Between commas, a point is a decimal point, unless the column is for whole numbers.
  const isSafeGuess = delimiter === ',' && affinityOf(type) !== 'INTEGER';
  if (doubt && (!reading || (isGuess && !isSafeGuess)))
    throw refusal(doubt, `Pass ${typesHint(name, ...fitting.map((each) => each.name))}.`);
}

function altered(text: string, { name, type }: Destination, hint: string): ToolError {
  return new ToolError(`${shown(text)} would be altered in the ${type} column ${name}.`, { hint });
}

/** A numeric column turns whatever text it can into a number, 007 into 7. */
function isAltered(value: Value, isReal: boolean): boolean {
  if (typeof value === 'bigint') return isReal && BigInt(Number(value)) !== value;
  if (typeof value !== 'string' || !NUMERIC_TO_SQLITE.test(value)) return false;
  if (!/^-?(0|[1-9]\d*)(\.\d+)?$/.test(value)) return true;
  const integer = int64Of(value);
  return integer === undefined ? !fitsDouble(value) : isAltered(integer, isReal);
}
