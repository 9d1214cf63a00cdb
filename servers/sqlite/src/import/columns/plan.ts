// Decides how a column is stored, and says what a reader of the table would not expect.
import { ToolError } from '@toolyard/kit';
import type { Value } from '../../sql/values.ts';
import { shown, textOf } from '../cells.ts';
import type { Cell } from '../source.ts';
import type { Choice } from './choose.ts';
import {
  doubtsAboutPackedDates,
  doubtsAboutSerials,
  doubtsAboutText,
  doubtsAboutZeros,
} from './doubts.ts';
import { NumberReading, type Reading } from './readings.ts';
import { isMissing, type Survey } from './survey.ts';
import { type TypeName, typesHint } from './types.ts';

export interface Plan {
  /** '' where the values are of several types or there are none yet, so that SQLite converts none. */
  type: 'INTEGER' | 'REAL' | 'TEXT' | 'BLOB' | '';
  convert: (cell: Cell) => Value;
  /** Clauses about a choice that the caller may want to change. */
  doubts: string[];
  /** Clauses about what was rewritten. */
  changes: string[];
}

export function planColumn(name: string, survey: Survey, choice: Choice, told?: TypeName): Plan {
  if (told === 'text') return { type: 'TEXT', convert: asText(survey), doubts: [], changes: [] };
  const reading = survey.texts > 0 ? choice.reading : undefined;
  const plan =
    reading || survey.texts === 0 ? planValues(survey, { ...choice, reading }) : planText(survey);
  plan.doubts.push(...survey.times.doubts(name));
  if (told) return asTold(name, survey, choice, told, plan);

  const { doubts } = plan;
  if (choice.doubt) {
    const outcome = reading
      ? `were read as ${reading.value(survey.disputed as string)}${choice.isGuess ? '' : ', in line with other columns'}`
      : 'so the column stays text';
    doubts.push(`${choice.doubt}, ${reading ? 'and ' : ''}${outcome} (else pass ${choice.hint})`);
  } else if (plan.type === 'TEXT' && !reading) doubts.push(...doubtsAboutText(name, survey));
  if (plan.type !== 'INTEGER' && plan.type !== 'REAL') return plan;
  const numbers = reading instanceof NumberReading ? reading : survey.numbers;
  doubts.push(...doubtsAboutZeros(name, numbers), ...doubtsAboutPackedDates(name, numbers));
  if (!survey.options.isExact) doubts.push(...doubtsAboutSerials(name, numbers));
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

/** For a column of numbers or dates for which the file has none. */
export function planNulls({ markers }: Survey, type: Plan['type']): Plan {
  const changes = [...markers].map((marker) => `${shown(marker)} was stored as NULL`);
  return { type, convert: () => null, doubts: [], changes };
}

/** For a column whose texts, if it has any, all fit the chosen reading. */
function planValues(survey: Survey, choice: Choice): Plan {
  const { reading } = choice;
  const { typed, markers } = survey;
  const read = reading instanceof NumberReading ? reading : undefined;
  const hasNumbers = Boolean(read ?? typed.integer ?? typed.bigint ?? typed.real);
  const hasDates = Boolean((reading && !read) || typed.date);
  const hasText = typed.text !== undefined;
  const kinds = [hasNumbers, hasDates || hasText, typed.boolean, typed.blob !== undefined].filter(
    Boolean,
  );
  // TEXT would turn the numbers of a later append into text.
  if (kinds.length === 0) return { ...planText(survey), type: '' };
  if (kinds.length === 1 && hasText && !reading) return planText(survey);

  const hasFraction = Boolean(read?.hasFraction || typed.real);
  const hasLongIntegers = Boolean(typed.bigint);
  let type: Plan['type'] = hasFraction ? 'REAL' : 'INTEGER';
  if (kinds.length > 1 || (hasFraction && hasLongIntegers)) type = '';
  else if (hasDates) type = 'TEXT';
  else if (typed.blob !== undefined) type = 'BLOB';

  const example = reading?.rewritten;
  const changes = [
    example &&
      !(choice.doubt && example === survey.disputed) &&
      `values such as ${shown(example)} were stored as ${reading?.value(example)}`,
    markers.size > 0 &&
      !hasText &&
      `${[...markers].slice(0, 10).map(shown).join(' and ')} ${markers.size > 1 ? 'were' : 'was'} stored as NULL`,
    typed.boolean && type === 'INTEGER' && 'true and false were stored as 1 and 0',
  ].filter((clause) => typeof clause === 'string');
  const other = typed.text ?? typed.date ?? typed.boolean;
  const doubts =
    type === '' && hasNumbers && other !== undefined
      ? [`numbers are mixed with texts such as ${shown(other)}, and each was kept as it is`]
      : [];
  const dash = hasText ? undefined : [...markers].find((marker) => /\p{Sc}/u.test(marker));
  if (dash)
    doubts.push(`${shown(dash)} is how accounts write 0 (if so here, use ifnull in averages)`);

  const convert = (cell: Cell): Value => {
    const text = survey.unread(cell);
    if (text !== undefined) {
      if (text === '') return hasText && typeof cell === 'object' ? textOf(cell) : null;
      if (markers.size > 0 && isMissing(cell, text)) return hasText ? textOf(cell) : null;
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
  const { misfit } = survey;
  const refusal = (fault: string, hint?: string): ToolError =>
    new ToolError(`${name} cannot be read as ${told}: ${fault}.\nNothing was imported.`, { hint });
  if (misfit) throw refusal(`row ${misfit.row} has ${shown(misfit.text)}`);
  if (choice.doubt && (!choice.reading || choice.isGuess))
    throw refusal(
      choice.doubt,
      `Pass ${typesHint(name, ...survey.fitting.map((reading) => reading.name))}.`,
    );
  const isDate = told.startsWith('date');
  if (!survey.hasValues)
    return planNulls(survey, isDate ? 'TEXT' : told === 'integer' ? 'INTEGER' : 'REAL');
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
