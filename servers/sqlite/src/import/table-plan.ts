// The first pass over a file, which learns from every row how each column is to be stored.
import { didYouMean, ToolError } from '@toolyard/kit';
import type { Connection } from '../engine/job.ts';
import { readColumns } from '../schema/tables.ts';
import { planAppend, readingsFor } from './columns/append.ts';
import { chooseReading, habitsOf } from './columns/choose.ts';
import { type Destination, destinationOf } from './columns/destination.ts';
import { doubtsAboutMarkers } from './columns/doubts.ts';
import { type Plan, planColumn } from './columns/plan.ts';
import { Survey } from './columns/survey.ts';
import {
  EVERY_COLUMN,
  matchName,
  narrowed,
  readingsOf,
  type TypeName,
  unknownColumn,
} from './columns/types.ts';
import { Footer } from './footer.ts';
import { type Header, uniqueNames } from './header.ts';
import type { Records } from './records.ts';
import type { Cell, TableSource } from './source.ts';

export interface TargetColumn extends Omit<Plan, 'type'> {
  /** Its place in the file's rows. */
  at: number;
  name: string;
  type: string;
}

export interface TablePlan {
  columns: TargetColumn[];
  /** The last row of data. */
  lastRow: number;
  remarks: string[];
}

export interface Planning {
  source: TableSource;
  header: Header;
  records: Records;
  types: Map<string, TypeName>;
  /** The table to add to. */
  existing: { connection: Connection; table: string } | undefined;
  keepsTotal: boolean;
  onRow: (row: number) => void;
}

interface FileColumn {
  name: string;
  survey: Survey;
  told: TypeName | undefined;
  destination: Destination | undefined;
}

const MAX_COLUMNS = 2000;

export async function planTable(planning: Planning): Promise<TablePlan> {
  const { source, header, records, onRow } = planning;
  const columns: FileColumn[] = [];
  const widen = (width: number): void => {
    if (width > MAX_COLUMNS)
      throw new ToolError(`The table has ${width} columns, and SQLite takes ${MAX_COLUMNS}.`);
    const names = uniqueNames(header.names, width);
    for (let at = columns.length; at < width; at++) columns.push(fileColumn(names, at, planning));
  };
  widen(header.names.length);
  let surveys = columns.map(({ survey }) => survey);
  const see = (cells: Cell[], row: number): void => {
    records.assertWidth(cells, row);
    if (cells.length > columns.length) {
      const width = source.names
        ? cells.length
        : cells.findLastIndex((cell) => (cell ?? '') !== '') + 1;
      if (width > columns.length) widen(width);
      if (width > surveys.length) surveys = columns.map(({ survey }) => survey);
    }
    for (let at = 0; at < surveys.length; at++) (surveys[at] as Survey).see(cells[at] ?? null, row);
  };

  const footer = source.names ? undefined : new Footer(see);
  await records.read((cells, row, isAfterGap) => {
    onRow(row);
    if (footer) footer.see(cells, row, isAfterGap);
    else see(cells, row);
  });
  const end = footer?.finish(() => surveys, planning.keepsTotal);
  return {
    columns: targetsOf(columns, planning),
    lastRow: end?.lastRow ?? Number.POSITIVE_INFINITY,
    remarks: [...records.remarks, ...(end?.remarks ?? []), ...remarksOnGaps(columns, planning)],
  };
}

/** People leave a column empty between tables that stand side by side. */
function remarksOnGaps(columns: FileColumn[], { source, header }: Planning): string[] {
  const isUsed = columns.map(({ survey }, at) => Boolean(header.names[at]) || !survey.isEmpty);
  const gap = isUsed.indexOf(false, isUsed.indexOf(true));
  if (source.names || header.lastRow === 0 || gap < 0 || !isUsed.includes(true, gap)) return [];
  return [
    `${columns[gap]?.name} is empty. If it separates two tables, their rows were joined side by side${source.delimiter ? '' : ': pass range to import one'}.`,
  ];
}

function fileColumn(
  names: string[],
  at: number,
  { source, header, types, existing }: Planning,
): FileColumn {
  const name = names[at] as string;
  let destination: Destination | undefined;
  if (existing) {
    const { connection, table } = existing;
    const known = readColumns(connection, table);
    const match =
      header.names.some(Boolean) &&
      matchName(
        name,
        known.map((column) => column.name),
      );
    const column =
      match === false
        ? known.filter(({ hidden }) => !hidden)[at]
        : known.find((each) => each.name === match);
    destination = column && destinationOf(connection, table, column);
  }
  const key = [...types.keys()].find(
    (given) => matchName(given, names) === name || given === destination?.name,
  );
  const general = types.get(EVERY_COLUMN);
  const told = key === undefined ? (general === 'text' ? general : undefined) : types.get(key);
  const readings = told ? readingsOf(told) : narrowed(readingsFor(destination), general);
  const readsText =
    Boolean(told ?? general) || destination?.holds === 'numbers' || destination?.holds === 'dates';
  const survey = new Survey({ readings, readsText, isExact: source.isExact ?? false });
  return { name, survey, told, destination };
}

function targetsOf(
  columns: FileColumn[],
  { source, header, types, existing }: Planning,
): TargetColumn[] {
  const names = columns.flatMap(({ name, destination }) => [
    name,
    ...(destination ? [destination.name] : []),
  ]);
  for (const given of types.keys())
    if (given !== EVERY_COLUMN && matchName(given, names) === undefined)
      throw unknownColumn(given, [...new Set(names)]);
  const { delimiter } = source;
  const habits = habitsOf(
    columns.map(({ survey }) => survey),
    delimiter,
  );
  const firstUsed = columns.findIndex(({ survey }, at) => header.names[at] || !survey.isEmpty);
  const filled = new Map<string, string>();
  const isText = ({ misfit, typed }: Survey): boolean => Boolean(misfit ?? typed.text);
  const amongFigures = new Set(
    columns.flatMap(({ survey }) =>
      survey.hasValues && !isText(survey) ? [...survey.markers] : [],
    ),
  );

  const targets = columns.flatMap(({ name, survey, told, destination }, at): TargetColumn[] => {
    // A table need not start in a sheet's first column.
    if (at < firstUsed && !source.names && header.lastRow > 0) return [];
    const choice = chooseReading(name, survey, told, habits);
    if (!existing) {
      const plan = planColumn(name, survey, choice, told);
      if (!told && isText(survey)) plan.doubts.push(...doubtsAboutMarkers(survey, amongFigures));
      return [{ ...plan, at, name }];
    }
    if (!destination) {
      const known = readColumns(existing.connection, existing.table).map((column) => column.name);
      throw new ToolError(`${existing.table} has no column for the file's "${name}".`, {
        hint: didYouMean(name, known),
      });
    }
    const rival = filled.get(destination.name);
    if (rival !== undefined)
      throw new ToolError(
        `The file's "${rival}" and "${name}" would both go into ${destination.name}.`,
      );
    filled.set(destination.name, name);
    const plan = planAppend(name, destination, survey, choice, { told, delimiter });
    return [{ ...plan, at, name: destination.name, type: destination.type }];
  });
  if (targets.length === 0) throw new ToolError('There are no cells to import.');
  return targets;
}
