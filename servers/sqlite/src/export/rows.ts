// The driver hands values to a function far more quickly than it makes a row of them. So where
// that cannot change the result, a query's rows are fed to an aggregate function.
import { ToolError } from '@toolyard/kit';
import type { Connection, Job } from '../engine/job.ts';
import type { Query } from '../query/prepare.ts';
import { prepareRead } from '../query/reading.ts';
import type { Value } from '../sql/values.ts';

export type TakeValues = (values: Value[]) => void;

const FUNCTION = 'toolyard_export_row';
const SUBQUERY = 'toolyard_export_rows';
const OWN_STEPS = [`CO-ROUTINE ${SUBQUERY}`, `SCAN ${SUBQUERY}`];
/** As a subquery, a compound gives each column one affinity, which may convert values. */
const COMPOUND = /COMPOUND|MERGE|UNION|RECURSIVE|CONSTANT ROW|VALUES/;

/** Gives `take` each row of a prepared query, in its order. */
export function eachRow(job: Job, prepared: Query, params: unknown, take: TakeValues): void {
  const feeding = prepareFeeding(job, prepared, params, take);
  if (feeding) feeding.get();
  else for (const values of prepared.iterate()) take(values);
}

/**
 * SQLite keeps a subquery's ORDER BY under an aggregate of ours. Any other order follows from the
 * plan, so that has to be the query's own.
 */
function prepareFeeding(
  job: Job,
  prepared: Query,
  params: unknown,
  take: TakeValues,
): Query | undefined {
  const step = (_: unknown, ...values: unknown[]): void => take(values as Value[]);
  const ownReader = (): Connection =>
    job
      .ownReader()
      .aggregate(FUNCTION, { step, varargs: true, safeIntegers: true, directOnly: true });
  const connection = ownReader();
  const read = (sql: string): Query =>
    prepareRead({ ...job, reader: () => connection, ownReader }, sql, params);
  const planOf = (sql: string): string =>
    read(`EXPLAIN QUERY PLAN ${sql}`)
      .all()
      .map(([, , , detail]) => `${detail}`)
      .filter((detail) => !OWN_STEPS.includes(detail))
      .join('\n');

  const columns = prepared.columns().map((_, at) => `c${at}`);
  const sql = `WITH ${SUBQUERY}(${columns}) AS (${prepared.source}\n) SELECT ${FUNCTION}(${columns}) FROM ${SUBQUERY}`;
  try {
    const plan = planOf(prepared.source);
    return !COMPOUND.test(plan) && planOf(sql) === plan ? read(sql) : undefined;
  } catch (error) {
    // A PRAGMA is no subquery, and a function takes only so many arguments.
    if (error instanceof ToolError) return undefined;
    throw error;
  }
}
