// Reads a file's column for a column that already exists, so that old and new rows agree.
import { ToolError } from '@toolyard/kit';
import type { Value } from '../../sql/values.ts';
import { int64Of, shown, textOf } from '../cells.ts';
import type { Cell } from '../source.ts';
import type { Choice } from './choose.ts';
import type { Destination } from './destination.ts';
import { doubtsAboutZeros } from './doubts.ts';
import { fitsDouble, readNumber } from './numbers.ts';
import { type Plan, planColumn, planNulls } from './plan.ts';
import {
  dateReadings,
  FlagReading,
  NumberReading,
  numberReadings,
  type Reading,
} from './readings.ts';
import type { Survey } from './survey.ts';
import { type TypeName, typesHint } from './types.ts';

const NUMERIC_TO_SQLITE = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const ENDS_IN_ZERO = /^-?\d+\.\d*0$/;
/** Numbers that are this many times some fractions may count in percent. */
const PERCENT_GAP = 5;

export function readingsFor(destination: Destination | undefined): Reading[] {
  if (destination?.holds === 'dates') return dateReadings();
  if (destination?.holds !== 'numbers') return [...numberReadings(), ...dateReadings()];
  const mayHoldFlags = /BOOL|INT/i.test(destination.type) && Math.round(destination.magnitude) <= 1;
  if (!mayHoldFlags) return numberReadings('column');
  return [new FlagReading('.', 'column'), new FlagReading(',', 'column')];
}

export function planAppend(
  name: string,
  destination: Destination,
  survey: Survey,
  choice: Choice,
  { told, delimiter }: { told: TypeName | undefined; delimiter: string | undefined },
): Plan {
  const { holds, affinity } = destination;
  if (holds === 'text' && !told) {
    const { example, isMostlyFigures } = survey.figures;
    // Digits alone are summed rightly even as text, or are codes.
    const isPlain = choice.reading ? !choice.reading.rewritten : /^\d+$/.test(example ?? '');
    const doubt = `figures such as ${shown(example)} stay text, as the column holds text; convert them before summing or sorting`;
    const plan = planColumn(name, survey, choice, 'text');
    return { ...plan, doubts: isMostlyFigures && !isPlain ? [doubt] : [] };
  }
  if (!told && holds !== 'anything') {
    assertSure(name, destination, survey, choice, delimiter);
    if (!survey.hasValues) return planNulls(survey, '');
  }
  // Old and new times have to sort together.
  if (survey.hasValues) for (const text of destination.texts) survey.times.see(text);
  const plan = planColumn(name, survey, choice, told);
  const convert = (cell: Cell): Value => {
    const value = plan.convert(cell);
    const isInteger = typeof value === 'number' && plan.type === 'INTEGER';
    if (affinity === 'TEXT' && typeof value === 'number') return String(value);
    if (affinity === 'TEXT' || affinity === 'NONE') return isInteger ? BigInt(value) : value;
    const losesZero = told === 'text' && ENDS_IN_ZERO.test(`${value}`);
    if (!losesZero && !isAltered(value, affinity === 'REAL')) return value;
    throw altered(textOf(cell), destination, 'Import into a new table.');
  };
  // Of the doubts about a new column, only those about readings, zeros and times are left.
  const doubts = [
    ...(choice.doubt ? plan.doubts.slice(0, 1) : []),
    ...(!told && choice.reading instanceof NumberReading
      ? doubtsAboutZeros(name, choice.reading)
      : []),
    ...survey.times.doubts(name),
  ];
  return {
    ...plan,
    convert,
    doubts: [
      ...(holds === 'anything' ? plan.doubts : doubts),
      ...(plan.type === 'INTEGER' || plan.type === 'REAL'
        ? doubtsAboutNeighbours(destination, survey, choice)
        : []),
    ],
  };
}

/** How new numbers go with the column and its earlier rows. */
function doubtsAboutNeighbours(
  { affinity, magnitude, marker }: Destination,
  survey: Survey,
  { reading }: Choice,
): string[] {
  if (affinity === 'TEXT')
    return ['the numbers became text, since the column is TEXT: cast them to sort or compare'];
  const { unit, least, most } =
    reading instanceof NumberReading && survey.texts > 0 ? reading : survey.numbers;
  const largest = Math.max(most, -least);
  const holdsFractions = magnitude > 0 && magnitude < 1;
  return [
    marker !== undefined &&
      `earlier rows have the text ${shown(marker)}, which avg and max count: set it to NULL`,
    magnitude > 0 &&
      unit !== '' &&
      unit !== '%' &&
      `the new amounts are in ${unit} and the table records no currency (if earlier rows are in another, sums mix them)`,
    holdsFractions &&
      unit === '' &&
      largest > Math.max(1, PERCENT_GAP * magnitude) &&
      `earlier rows hold fractions, and the new ones reach ${largest}: if these are percentages, divide them by 100`,
  ].filter((doubt) => typeof doubt === 'string');
}

function assertSure(
  name: string,
  destination: Destination,
  { misfit, fitting, typed }: Survey,
  { reading, doubt, isGuess }: Choice,
  delimiter: string | undefined,
): void {
  const { holds, affinity } = destination;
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
    const isNoNumber =
      holds === 'numbers' && !readNumber(misfit.text, '.') && !readNumber(misfit.text, ',');
    throw refusal(
      `row ${misfit.row} has ${shown(misfit.text)}`,
      isNoNumber
        ? `Import into a new table and convert it with SQL, or pass ${typesHint(name, 'text')} to store the cells as they are.`
        : hint,
    );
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
  const isSafeGuess = delimiter === ',' && affinity !== 'INTEGER';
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
