import { notice, ToolError } from '@toolyard/kit';
import type { Connection, Job } from '../engine/job.ts';
import { fold, quoteName } from '../sql/names.ts';
import {
  columnsOf,
  type ForeignKey,
  foreignKeysOf,
  primaryKeyOf,
  tableNamed,
  tablesOf,
} from './tables.ts';

type Link = Pick<ForeignKey, 'table' | 'columns' | 'parent' | 'parent_columns'>;

interface Step {
  /** The table that this step reaches. */
  table: string;
  link: Link;
}

const MAX_PATHS = 5;

/** The shortest ways to join two tables, as SQL. There may be several, which mean different things. */
export function joinPath(job: Job, request: { from_table: string; to_table: string }): string {
  const connection = job.reader();
  const from = tableNamed(connection, request.from_table).name;
  const to = tableNamed(connection, request.to_table).name;
  const declared = foreignKeysOf(connection).filter(
    (key) => key.columns.length === key.parent_columns.length,
  );
  if (from === to) return selfJoins(from, declared);

  const byKeys = shortestPaths(from, to, declared);
  const paths =
    byKeys.length > 0
      ? byKeys
      : shortestPaths(from, to, [...declared, ...guessedLinks(connection)]);
  if (paths.length === 0) return `Neither foreign keys nor column names connect ${from} and ${to}.`;
  const texts = paths
    .slice(0, MAX_PATHS)
    .map((steps) =>
      [
        `FROM ${quoteName(from)}`,
        ...steps.map(({ table, link }) => `JOIN ${quoteName(table)} ON ${conditionOf(link)}`),
      ].join('\n'),
    );
  const remarks = [
    byKeys.length === 0 &&
      'No foreign keys connect them. This is a guess from column names: check it.',
    paths.length > MAX_PATHS && 'There are more paths of this length.',
  ].filter(Boolean);
  return texts.join('\n\n-- or\n') + (remarks.length > 0 ? notice(remarks.join(' ')) : '');
}

function conditionOf(
  { table, columns, parent, parent_columns }: Link,
  parentAlias = parent,
): string {
  const pairs = columns.map(
    (column, at) =>
      `${quoteName(table)}.${quoteName(column)} = ${quoteName(parentAlias)}.${quoteName(parent_columns[at] as string)}`,
  );
  return pairs.join(' AND ');
}

function selfJoins(table: string, links: Link[]): string {
  const own = links.filter((link) => link.table === table && fold(link.parent) === fold(table));
  if (own.length === 0) throw new ToolError(`${table} has no foreign key to itself.`);
  const name = quoteName(table);
  return own
    .map((link) => `FROM ${name}\nJOIN ${name} AS "other" ON ${conditionOf(link, 'other')}`)
    .join('\n\n-- or\n');
}

/** Breadth first, in both directions of each link, keeping a few ways to each table. */
function shortestPaths(from: string, to: string, links: Link[]): Step[][] {
  const exits = new Map<string, Step[]>();
  for (const link of links) {
    for (const [near, table] of [
      [fold(link.table), link.parent],
      [fold(link.parent), link.table],
    ] as const) {
      if (!exits.has(near)) exits.set(near, []);
      exits.get(near)?.push({ table, link });
    }
  }
  const seen = new Set([fold(from)]);
  let frontier = new Map<string, Step[][]>([[fold(from), [[]]]]);
  while (frontier.size > 0 && !frontier.has(fold(to))) {
    const next = new Map<string, Step[][]>();
    for (const [near, ways] of frontier) {
      for (const step of exits.get(near) ?? []) {
        const far = fold(step.table);
        if (seen.has(far)) continue;
        const longer = ways.map((steps) => [...steps, step]);
        next.set(far, [...(next.get(far) ?? []), ...longer].slice(0, MAX_PATHS + 1));
      }
    }
    for (const name of next.keys()) seen.add(name);
    frontier = next;
  }
  return frontier.get(fold(to)) ?? [];
}

/** Many databases declare no keys, and still call them `owner_id` or `OwnerId`. */
function guessedLinks(connection: Connection): Link[] {
  const plain = (name: string): string => fold(name).replace(/[\s_-]/g, '');
  const tables = tablesOf(connection).map(({ name }) => ({
    name,
    columns: columnsOf(connection, name),
  }));
  const byName = new Map(tables.map((table) => [plain(table.name), table]));
  return tables.flatMap(({ name: table, columns }) =>
    columns.flatMap(({ name: column }) => {
      const stem = /^(.+)id$/.exec(plain(column))?.[1];
      const spellings = stem ? [stem, `${stem}s`, `${stem}es`, stem.replace(/y$/, 'ies')] : [];
      const parent = spellings.map((spelling) => byName.get(spelling)).find(Boolean);
      if (!parent) return [];
      const key = primaryKeyOf(parent.columns);
      const target =
        key.length === 1
          ? key[0]
          : parent.columns.find(({ name }) => ['id', plain(column)].includes(plain(name)))?.name;
      return target
        ? [{ table, columns: [column], parent: parent.name, parent_columns: [target] }]
        : [];
    }),
  );
}
