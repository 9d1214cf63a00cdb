import { ToolError } from '@toolyard/kit';
import type { Job } from '../engine/job.ts';
import { Parameters } from '../sql/parameters.ts';
import type { Statement } from '../sql/split.ts';
import { oneStatement } from './prepare.ts';
import { prepareOnReader } from './reading.ts';

/** The plan of any statement, as an indented tree. The statement does not run. */
export function explainQuery(
  job: Job,
  { query, params }: { query: string; params?: unknown },
): string {
  const statement = oneStatement(query);
  // `oneStatement` judged it as it stands, and with our prefix it must mean the same.
  if (statement.verb === 'EXPLAIN') throw new ToolError('Give the statement without EXPLAIN.');
  const values = params === undefined ? nullsFor(statement) : new Parameters(params).for(statement);
  const plan = prepareOnReader(job, `EXPLAIN QUERY PLAN ${statement.sql}`).all(...values);

  const depths = new Map<unknown, number>();
  const lines = plan.map(([id, parent, , detail]) => {
    const depth = (depths.get(parent) ?? -1) + 1;
    depths.set(id, depth);
    return `${'  '.repeat(depth)}${detail}`;
  });
  return lines.join('\n') || 'This statement searches no table, so it has no plan.';
}

function nullsFor({ parameters }: Statement): unknown[] {
  if (parameters.length === 0) return [];
  const named = parameters.filter((name) => name !== '?').map((name) => [name.slice(1), null]);
  return [Array(parameters.length - named.length).fill(null), Object.fromEntries(named)];
}
