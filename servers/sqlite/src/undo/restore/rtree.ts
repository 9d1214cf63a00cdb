// An R-tree's entries, read from its saved nodes, for when the nodes themselves cannot go back.
import { ChangedSince } from '@toolyard/history';
import { type Column, pragmaAbout } from '../../schema/tables.ts';
import { showName } from '../../sql/names.ts';
import type { Shape, Side, Sides, VirtualChange } from '../change.ts';
import { touchedRows } from '../net-rows.ts';
import { asSlots, columnsAt, inMain } from '../shape.ts';
import { moduleOf } from '../virtual-tables.ts';
import { uniqueName } from '../workspace.ts';
import type { Attempt } from './attempt.ts';
import { refuseAny } from './refusals.ts';
import { restoreRows } from './rows.ts';

const NODE_HEADER = 4;
const ID_BYTES = 8;
const COORDINATE_BYTES = 4;

export function restoreEntries(attempt: Attempt, change: VirtualChange): void {
  const { connection, workspace } = attempt;
  const { name, sql } = change;
  const module = moduleOf(change).name;
  const columnsOf = (table: string): string[] =>
    pragmaAbout<Column>(connection, 'table_info', table).map((column) => column.name);
  const columns = [...(module === 'geopoly' ? ['rowid'] : []), ...columnsOf(name)];
  const shape: Shape = {
    table: name,
    sql,
    columns,
    collations: ['BINARY'],
    key: 'rowid',
    foreignKeys: [],
  };
  // A row of this shadow table holds an entry's id, its node, and its columns that are no coordinates.
  const extras = columnsOf(`${name}_rowid`)
    .map((_, at) => `r.c${at}`)
    .slice(2);
  const count = columns.length - 1 - extras.length;

  // SQLite does not let a function be defined again while an R-tree holds a node open.
  const coordinateOf = uniqueName();
  connection.function(coordinateOf, { safeIntegers: true }, (node, id, at) => {
    const place = placeOf(node as Buffer | null, id as bigint, count);
    if (place === undefined)
      throw new ChangedSince(`the R-tree ${showName(name)} has been written since`);
    const offset = place + Number(at) * COORDINATE_BYTES;
    return module === 'rtree_i32'
      ? BigInt((node as Buffer).readInt32BE(offset))
      : (node as Buffer).readFloatBE(offset);
  });
  const touched = (ending: string): Sides<string> | undefined => {
    const part = change.parts.find((one) => one.shape.table === `${name}_${ending}`);
    return part && touchedRows(workspace, part);
  };
  const [nodes, places] = [touched('node'), touched('rowid')];
  // A geopoly table keeps all its columns outside the nodes, so an UPDATE may touch none.
  if (places && (nodes || count === 0)) {
    const coordinates = Array.from(
      { length: count },
      (_, at) => `${coordinateOf}(n.c1, r.c0, ${at})`,
    );
    const entriesOn = (side: Side): string =>
      workspace.save(`SELECT ${asSlots(['r.c0', ...coordinates, ...extras])}, 1 AS present
        FROM ${places[side]} r ${nodes ? `LEFT JOIN ${nodes[side]} n ON n.c0 = r.c1` : ''}`);
    restoreRows(attempt, {
      kind: 'rows',
      shape,
      before: entriesOn('before'),
      after: entriesOn('after'),
    });
  }
  if (change.prints[attempt.to] === undefined)
    refuseAny(
      connection,
      shape,
      `SELECT ${columnsAt('t', shape)} FROM ${inMain(name)} t`,
      'has been inserted since',
    );
}

/** Where an entry's coordinates start. A node is a header with a count, and then that many entries. */
function placeOf(node: Buffer | null, id: bigint, coordinates: number): number | undefined {
  const size = ID_BYTES + coordinates * COORDINATE_BYTES;
  for (let entry = 0; node && entry < node.readUInt16BE(2); entry++) {
    const start = NODE_HEADER + entry * size;
    if (node.readBigInt64BE(start) === id) return start + ID_BYTES;
  }
  return undefined;
}
