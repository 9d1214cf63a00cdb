import { type Column, pragmaAbout } from '../../schema/tables.ts';
import { fold } from '../../sql/names.ts';
import type { Statement } from '../../sql/split.ts';
import { alterTargetOf } from '../../sql/targets.ts';
import type { Alteration, ColumnChange, SchemaObject } from '../change.ts';
import { objectsOf } from '../objects.ts';
import { shapeOf } from '../shape.ts';
import { allRows, type Bench } from './watch.ts';

/** Call before an ALTER, and its result afterwards. ALTER rewrites the schema's rows in place. */
export function watchAlter(
  bench: Bench,
  statement: Statement,
  objects: SchemaObject[],
): () => Alteration | undefined {
  const { connection } = bench;
  const target = alterTargetOf(statement);
  const table = objects.find(
    ({ type, name }) => type === 'table' && fold(name) === fold(target.table),
  );
  if (!table) return () => undefined;
  const columnsOf = (name: string): string[] =>
    pragmaAbout<Column>(connection, 'table_xinfo', name).map((column) => column.name);
  const old = table.isStored ? columnsOf(table.name) : [];
  const dropped = old.find(
    (name) => target.droppedColumn !== undefined && fold(name) === fold(target.droppedColumn),
  );
  const saved = dropped === undefined ? undefined : saveColumn(bench, table.name, dropped);

  const columnChange = (name: string): ColumnChange | undefined => {
    if (dropped !== undefined) return { name: dropped, side: 'before', saved };
    const added = table.isStored ? columnsOf(name)[old.length] : undefined;
    return added === undefined ? undefined : { name: added, side: 'after' };
  };
  return () => {
    const now = new Map(objectsOf(connection).map((object) => [object.position, object]));
    const rewritten = objects
      .map((before) => ({ before, after: now.get(before.position) as SchemaObject }))
      .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
    if (rewritten.length === 0) return undefined;
    const after = now.get(table.position)?.name ?? table.name;
    return {
      kind: 'alter',
      table: { before: table.name, after },
      rewritten,
      column: columnChange(after),
    };
  };
}

/** A key may pass to another row, so the rest of each row is kept too, to know it by. */
function saveColumn(
  { connection, store }: Bench,
  table: string,
  column: string,
): ColumnChange['saved'] {
  const whole = shapeOf(connection, table);
  if (!whole.columns.includes(column)) return undefined; // A generated one.
  const shape = { ...whole, columns: [...whole.columns.filter((name) => name !== column), column] };
  return { shape, rows: store.save(allRows(shape)) };
}
