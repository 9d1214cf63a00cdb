// Decides how a column is stored, and says what a reader of the table would not expect.
import { ToolError } from '@toolyard/kit';
import type { Value } from '../../sql/values.ts';
import { shown, textOf } from '../cells.ts';
import type { Cell } from '../source.ts';
import type { Choice } from './choose.ts';
import { dateOfSerial } from './dates.ts';
import { NumberReading, type Reading } from './readings.ts';
import { type Survey, saysNoValue } from './survey.ts';
import { type TypeName, typesHint } from './types.ts';

export interface Plan {
  /** '' where the values are of several types, so that SQLite converts none. */
  type: 'INTEGER' | 'REAL' | 'TEXT' | 'BLOB' | '';
  convert: (cell: Cell) => Value;
  /** Clauses about a choice that the caller may want to change. */
  doubts: string[];
  /** Clauses about what was rewritten. */
  changes: string[];
}

const NAMES_A_DATE = /dat[eau]|day|fecha|time|created|updated|due|start|end\b|日/i;
/** Counts of days from 1927 to 2064, and from 2009 to 2036. */
const [SERIALS, RECENT_SERIALS] = [
  [10_000, 60_000],
  [40_000, 50_000],
] as const;

export function planColumn(name: string, survey: Survey, choice: Choice, told?: TypeName): Plan {
  if (told === 'text') return { type: 'TEXT', convert: asText(survey), doubts: [], changes: [] };
  const reading = survey.texts > 0 ? choice.reading : undefined;
  const plan = reading || survey.texts === 0 ? planValues(survey, reading) : planText(survey);
  if (told) return asTold(name, survey, choice, told, plan);

  const { doubts } = plan;
  if (choice.doubt) {
    const outcome = reading
      ? `were read as ${reading.value(survey.disputed as string)}${choice.isGuess ? '' : ', as in other columns'}`
      : 'so the column stays text';
    doubts.push(`${choice.doubt}, ${reading ? 'and ' : ''}${outcome} (else pass ${choice.hint})`);
  } else if (plan.type === 'TEXT' && !reading) doubts.push(...aboutText(name, survey));
  if (plan.type === 'INTEGER' || plan.type === 'REAL')
    doubts.push(...aboutNumbers(name, survey, reading));
  return plan;
}

function asText({ options: { isExact } }: Survey): Plan['convert'] {
  return (cell) => {
    if (typeof cell === 'string') return cell === '' && !isExact ? null : cell;
    return cell === null || Buffer.isBuffer(cell) ? cell : textOf(cell);
  };
}

function planText(survey: Survey): Plan {
  return { type: 'TEXT', convert: asText(survey), doubts: [], changes: [] };
}

/** For a column whose texts, if it has any, all fit `reading`. */
function planValues(survey: Survey, reading: Reading | undefined): Plan {
  const { typed, markers } = survey;
  const read = reading instanceof NumberReading ? reading : undefined;
  const hasNumbers = Boolean(read ?? typed.integer ?? typed.bigint ?? typed.real);
  const hasDates = Boolean((reading && !read) || typed.date);
  const hasText = typed.text !== undefined;
  const kinds = [hasNumbers, hasDates || hasText, typed.boolean, typed.blob !== undefined].filter(
    Boolean,
  );
  if (kinds.length === 0 || (kinds.length === 1 && hasText && !reading)) return planText(survey);

  const hasFraction = Boolean(read?.hasFraction || typed.real);
  const hasLongIntegers = Boolean(typed.bigint);
  let type: Plan['type'] = hasFraction ? 'REAL' : 'INTEGER';
  if (kinds.length > 1 || (hasFraction && hasLongIntegers)) type = '';
  else if (hasDates) type = 'TEXT';
  else if (typed.blob !== undefined) type = 'BLOB';

  const keepsMarkers = hasText;
  const example = reading?.rewritten;
  const changes = [
    example && `values such as ${shown(example)} were stored as ${reading?.value(example)}`,
    markers.size > 0 &&
      !keepsMarkers &&
      `${[...markers].slice(0, 10).map(shown).join(' and ')} ${markers.size > 1 ? 'were' : 'was'} stored as NULL`,
    typed.boolean && type === 'INTEGER' && 'true and false were stored as 1 and 0',
  ].filter((clause) => typeof clause === 'string');
  const other = typed.text ?? typed.date ?? typed.boolean;
  const doubts =
    type === '' && hasNumbers && other !== undefined
      ? [`numbers are mixed with texts such as ${shown(other)}, and each was kept as it is`]
      : [];

  const convert = (cell: Cell): Value => {
    const text = survey.unread(cell);
    if (text !== undefined) {
      if (text === '') return null;
      if (markers.size > 0 && saysNoValue(text)) return keepsMarkers ? textOf(cell) : null;
      const value = (reading as Reading).value(text);
      return type === '' && Number.isSafeInteger(value) && !read?.hasFraction
        ? BigInt(value)
        : value;
    }
    // A column's type turns a whole number into an INTEGER.
    if (typeof cell === 'number')
      return type === '' && Number.isSafeInteger(cell) ? BigInt(cell) : cell;
    if (typeof cell === 'boolean') return type === 'INTEGER' ? Number(cell) : `${cell}`;
    if (typeof cell !== 'object' || cell === null || Buffer.isBuffer(cell)) return cell;
    return cell.kind === 'real' ? cell.value : cell.text;
  };
  return { type, convert, doubts, changes };
}

function asTold(name: string, survey: Survey, choice: Choice, told: TypeName, plan: Plan): Plan {
  const { misfit, typed } = survey;
  const refusal = (fault: string, hint?: string): ToolError =>
    new ToolError(`${name} cannot be read as ${told}: ${fault}.\nNothing was imported.`, { hint });
  if (misfit) throw refusal(`row ${misfit.row} has ${shown(misfit.text)}`);
  if (choice.doubt && (!choice.reading || choice.isGuess))
    throw refusal(
      choice.doubt,
      `Pass ${typesHint(name, ...survey.fitting.map((reading) => reading.name))}.`,
    );
  const isDate = told.startsWith('date');
  if (survey.texts === 0 && Object.keys(typed).length === 0) {
    const type = isDate ? 'TEXT' : told === 'integer' ? 'INTEGER' : 'REAL';
    const changes = [...survey.markers].map((marker) => `${shown(marker)} was stored as NULL`);
    return { type, convert: () => null, doubts: [], changes };
  }
  if (isDate ? plan.type !== 'TEXT' : plan.type !== 'INTEGER' && plan.type !== 'REAL')
    throw refusal('it holds values of another type');
  if (told === 'real') return { ...plan, type: 'REAL' };
  if (told !== 'integer') return plan;
  const convert = (cell: Cell): Value => {
    const value = plan.convert(cell);
    if (typeof value !== 'number' || Number.isSafeInteger(value)) return value;
    throw new ToolError(`${shown(textOf(cell))} in ${name} is no integer that SQLite can hold.`);
  };
  return { ...plan, type: 'INTEGER', convert };
}

function aboutText(name: string, { misfit, isMostlyFigures, typed }: Survey): string[] {
  if (!isMostlyFigures) return [];
  const example = misfit?.text ?? typed.text ?? '';
  // Codes are meant to be text, and such dates sort as they are.
  if (/^(\+?\d+$|\d{4}-\d\d(-|$))/.test(example) && misfit) return [];
  if (/^(0\d+$|\d{4}-\d\d(-|$))/.test(example)) return [];
  const cause = misfit
    ? `the figures stay text because of ${shown(example)} in row ${misfit.row}`
    : `the file marks figures such as ${shown(example)} as text, and they stay text`;
  const isDate = /^\w+([./ -])\w+\1\d\d\b/.test(example);
  const types = isDate ? ['date_dmy', 'date_mdy'] : ['decimal_point', 'decimal_comma'];
  const hint = misfit && !isDate ? 'convert them' : `pass ${typesHint(name, ...types)}`;
  return [`${cause}; ${hint} before summing or sorting`];
}

function aboutNumbers(name: string, survey: Survey, reading: Reading | undefined): string[] {
  const numbers = reading instanceof NumberReading ? reading : survey.numbers;
  if (numbers.losesZeros) {
    const merged = numbers.twins?.map(shown).join(' and ');
    const loss = merged
      ? `${merged} became the same number`
      : `${shown(numbers.padded)} lost its last zero`;
    return [`${loss} (for versions or codes, pass ${typesHint(name, 'text')})`];
  }
  const [from, to] = NAMES_A_DATE.test(name) ? SERIALS : RECENT_SERIALS;
  const { least, most, unit } = numbers;
  if (survey.options.isExact || unit || least < from || most > to || least > most) return [];
  const example = `${least} would be ${dateOfSerial(least)}`;
  return [
    `the numbers may be a spreadsheet's dates, where ${example} (if so, pass ${typesHint(name, 'date_serial')})`,
  ];
}
