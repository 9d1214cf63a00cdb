import { cutNotice, notice, Page, plural } from '@toolyard/kit';
import type { Job } from '../engine/job.ts';
import { fold, showName } from '../sql/names.ts';
import {
  type Column,
  columnsOf,
  type ForeignKey,
  foreignKeysOf,
  type Table,
  tablesOf,
} from './tables.ts';

interface Entry extends Table {
  columns: Column[];
  keys: ForeignKey[];
}

/** From the fullest to the briefest. The first that fits every table is used. */
const LEVELS: { spell: (entry: Entry) => string[]; notice: string }[] = [
  { spell: (entry) => entry.columns.map((column) => spellColumn(column, entry, true)), notice: '' },
  {
    spell: (entry) => entry.columns.map((column) => spellColumn(column, entry, false)),
    notice: notice('Types are left out to fit. describe_table has them.'),
  },
  {
    spell: ({ columns, keys }) => [
      plural(columns.length, 'column'),
      ...new Set(keys.map(({ parent }) => `→${showName(parent)}`)),
    ],
    notice: notice(
      'Columns are left out to fit. search_schema finds them, and describe_table lists them.',
    ),
  },
];

/** The whole schema, a line per table, in as much detail as the budget allows. */
export function overview(job: Job, { offset = 0 }: { offset?: number | undefined }): string {
  const connection = job.reader();
  const tables = tablesOf(connection);
  if (tables.length === 0) return `${job.path} has no tables.`;
  if (offset >= tables.length)
    return `[Nothing at offset ${offset}: there are ${tables.length} tables.]`;
  const keys = new Map<string, ForeignKey[]>();
  for (const key of foreignKeysOf(connection))
    keys.set(key.table, [...(keys.get(key.table) ?? []), key]);
  const entries = tables.slice(offset).map((table) => ({
    ...table,
    columns: columnsOf(connection, table.name),
    keys: keys.get(table.name) ?? [],
  }));

  let text = '';
  for (const level of LEVELS) {
    const page = new Page(job.budget);
    entries.every((entry) => {
      const kind = entry.type === 'table' ? '' : `${entry.type} `;
      const parts = entry.columns.length > 0 ? level.spell(entry).join(', ') : 'cannot be read';
      return page.add(`${kind}${showName(entry.name)}(${parts})`);
    });
    const onCut = (shown: number): string =>
      cutNotice(
        `tables ${offset + 1}-${offset + shown} of ${tables.length}`,
        `Go on with offset=${offset + shown}.`,
      );
    text = page.text(onCut, level.notice);
    if (!page.isCut) break;
  }
  return text;
}

function spellColumn({ name, type, pk }: Column, { keys }: Entry, withType: boolean): string {
  const targets = keys.flatMap(({ columns, parent, parent_columns }) => {
    const at = columns.findIndex((column) => fold(column) === fold(name));
    return at === -1 ? [] : [`→${showName(parent)}.${showName(parent_columns[at] ?? '?')}`];
  });
  return [showName(name), withType && type, pk > 0 && 'PK', ...targets].filter(Boolean).join(' ');
}
