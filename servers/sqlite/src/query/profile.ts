import { didYouMean, Page, ToolError } from '@toolyard/kit';
import type { Connection, Job } from '../engine/job.ts';
import { readColumns, tableNamed } from '../schema/tables.ts';
import { fold, quoteName } from '../sql/names.ts';
import { spellWithin, type Value } from '../sql/values.ts';
import { prepare } from './prepare.ts';

interface Profiling {
  table_name: string;
  columns?: string[] | undefined;
  max_rows: number;
}

const COMMON_VALUES = 5;
const SAMPLE_ROWS = 3;
const VALUE_ROOM = 160;
const NOTICE_ROOM = 300;

const brief = (value: Value | undefined): string => spellWithin(value ?? null, VALUE_ROOM);

/** What each column really holds, as JSON text. */
export function profile(job: Job, { table_name, columns: requested, max_rows }: Profiling): string {
  const connection = job.reader();
  const { name: table } = tableNamed(connection, table_name);
  const known = readColumns(connection, table).map(({ name }) => name);
  const columns = requested?.length ? requested.map((name) => columnNamed(name, known)) : known;
  // NOT INDEXED, so that each column is judged on the same rows.
  const firstRows = (names: string[], count: number): string =>
    `SELECT ${names.map(quoteName).join(', ') || 1} FROM ${quoteName(table)} NOT INDEXED LIMIT ${count}`;

  return connection.transaction(() => {
    const counted = connection
      .prepare(`SELECT count(*) FROM (${firstRows([], max_rows + 1)})`)
      .pluck()
      .get() as number;
    const page = new Page((job.budget - NOTICE_ROOM) * 0.6, ',');
    for (const column of columns) {
      if (!page.add(profileColumn(connection, column, firstRows([column], max_rows)))) break;
      job.progress(page.count, columns.length);
    }
    const shown = columns.slice(0, page.count);
    const sample = new Page((job.budget - NOTICE_ROOM) * 0.4, ',');
    prepare(connection, firstRows(shown, SAMPLE_ROWS))
      .all()
      .every((row) => sample.add(`[${row.map(brief).join(',')}]`));

    const notices = [
      counted > max_rows &&
        `These figures are for the first ${max_rows} rows only; the table has more. Raise max_rows for all.`,
      page.isCut &&
        `Output cut: ${shown.length} of ${columns.length} columns. Name the others in columns.`,
    ].filter(Boolean);
    const ending = notices.length > 0 ? `,"notice":${JSON.stringify(notices.join(' '))}` : '';
    const rows = Math.min(counted, max_rows);
    return `{"rows":${rows},"columns":[${page.text(() => '')}],"sample_rows":[${sample.text(() => '')}]${ending}}`;
  })();
}

function columnNamed(requested: string, known: string[]): string {
  const column = known.find((name) => fold(name) === fold(requested));
  if (column) return column;
  throw new ToolError(`no such column: ${requested}`, { hint: didYouMean(requested, known) });
}

/** One pass groups the values; every figure comes from the groups. */
function profileColumn(connection: Connection, column: string, source: string): string {
  const [totals = [], ...common] = prepare(
    connection,
    `WITH toolyard_groups(value, n) AS MATERIALIZED (SELECT *, count(*) FROM (${source}) GROUP BY 1)
     SELECT min(value), max(value), total(n) FILTER (WHERE value IS NULL), count(value),
       group_concat(DISTINCT typeof(value)) FILTER (WHERE value IS NOT NULL) FROM toolyard_groups
     UNION ALL SELECT * FROM (
       SELECT value, n, 0, 0, 0 FROM toolyard_groups WHERE value IS NOT NULL AND n > 1
       ORDER BY n DESC, value LIMIT ${COMMON_VALUES})`,
  ).all();
  const [min, max, nulls, distinct, types] = totals;
  const fields = [
    `"name":${JSON.stringify(column)}`,
    `"types":${JSON.stringify(types ? String(types).split(',') : [])}`,
    `"nulls":${nulls},"distinct":${distinct},"min":${brief(min)},"max":${brief(max)}`,
    `"common":[${common.map(([value, count]) => `{"value":${brief(value)},"count":${count}}`).join(',')}]`,
  ];
  return `{${fields.join(',')}}`;
}
