import { quoteName } from '../../sql/names.ts';
import type { Renumbering } from '../change.ts';
import { objectsOf } from '../objects.ts';
import { inMain, isRenumberedByVacuum, shapeOf } from '../shape.ts';
import { hasRows } from '../workspace.ts';
import type { Bench } from './watch.ts';

/** VACUUM closes the gaps between rowids that no column or index holds. */
export function rowidsBeforeVacuum({ connection, store }: Bench): Renumbering | undefined {
  const stored = objectsOf(
    connection,
    "type = 'table' AND rootpage > 0 AND name <> 'sqlite_sequence'",
  );
  const tables = stored.flatMap(({ name }) => {
    const shape = shapeOf(connection, name);
    if (!isRenumberedByVacuum(connection, shape)) return [];
    const rowid = quoteName(shape.columns[0] ?? '');
    const gaps = `SELECT count(*) FROM ${inMain(name)} HAVING min(${rowid}) <> 1 OR max(${rowid}) <> count(*)`;
    if (!hasRows(connection, gaps)) return [];
    return { shape, rowids: store.save(`SELECT ${rowid} AS c0 FROM ${inMain(name)} ORDER BY 1`) };
  });
  return tables.length > 0 ? { kind: 'vacuum', tables } : undefined;
}
