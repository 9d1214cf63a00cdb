// What one write changed. It holds both sides, so that the same record serves undo and redo.
// Rows are in tables of the step's own database file, and are named here by those tables.
import type { ForeignKey } from '../schema/tables.ts';

export type Side = 'before' | 'after';
export type Sides<T> = Record<Side, T>;

/** How a table's rows are saved: `columns` in order, as c0, c1 and so on, with the key first. */
export interface Shape {
  table: string;
  sql: string;
  columns: string[];
  /** One for each column of the key. */
  collations: string[];
  /** A hidden rowid is in no column, so VACUUM may change it. */
  key: 'rowid' | 'hidden rowid' | 'primary key';
  foreignKeys: ForeignKey[];
}

/** A run of new rows that is too long to be worth copying. Undo copies it, for redo. */
export interface Digest {
  firstRowid: string;
  lastRowid: string;
  hash: string;
}

/** The columns that an in-place change left out of its shape. */
export interface OtherColumns {
  columns: string[];
  /** Their hashes, for the entries of `before`. If missing, `after` has them in further slots. */
  fingerprints?: string[];
}

export interface RowChange {
  kind: 'rows';
  shape: Shape;
  /** No row came or went, so the shape may leave out columns that stayed as they were. */
  isInPlace?: boolean | undefined;
  others?: OtherColumns | undefined;
  /** A log with a further column, `present`. The first entry for a key says what it held. */
  before?: string | undefined;
  after?: string | undefined;
  /** More rows of the after side, at keys that held nothing. */
  added?: string | Digest[] | undefined;
}

/** A virtual table, as the changes to the shadow tables that hold its data. */
export interface VirtualChange {
  kind: 'virtual';
  name: string;
  sql: string;
  parts: RowChange[];
  /** Tells whether its index has been written since. Missing on a side that has no such table. */
  prints: Partial<Sides<string>>;
}

export type TableChange = RowChange | VirtualChange;

/** A row of `sqlite_schema`. */
export interface SchemaObject {
  position: number;
  type: 'table' | 'index' | 'view' | 'trigger';
  name: string;
  table: string;
  sql: string | null;
  /** 1 if it has a b-tree in the file. */
  isStored: number;
}

/** A row of `sqlite_sequence`, with its values as SQL literals. */
export interface Counter {
  position: number;
  name: string;
  value: string;
}

/** Rows of `table` that only one side's rows of `child` point at, as a batch left them. */
export interface KeptParents {
  side: Side;
  child: string;
  table: string;
  keyColumns: string[];
  /** In `rows` they follow the key, with long values hashed. */
  columns: string[];
  rows: string;
}

/** The net effect of a run of statements with no ALTER among them. */
export interface Batch {
  kind: 'batch';
  /** Changes to the tables that each side has: first to the old ones, then to the new ones. */
  tables: Sides<TableChange[]>;
  /** The objects that only one side has. */
  objects: Sides<SchemaObject[]>;
  counters: Sides<Counter[]>;
  parents?: KeptParents[];
}

/** A column that only one side of an ALTER has. */
export interface ColumnChange {
  name: string;
  side: Side;
  /** The table's rows, with a dropped column's values in the last place of `shape`. */
  saved?: { shape: Shape; rows: string } | undefined;
}

export interface Alteration {
  kind: 'alter';
  table: Sides<string>;
  rewritten: Sides<SchemaObject>[];
  column?: ColumnChange | undefined;
}

/** The rowids that tables had before a VACUUM numbered their rows from 1. */
export interface Renumbering {
  kind: 'vacuum';
  tables: { shape: Shape; rowids: string }[];
}

export type Phase = Batch | Alteration | Renumbering;

/** Values of a foreign key that had no parent already, and so do not stand in the way of undo. */
export interface KnownOrphans {
  table: string;
  columns: string[];
  values: string;
}

export const HEADER_FIELDS = ['user_version', 'application_id'] as const;
export type Header = Record<(typeof HEADER_FIELDS)[number], number>;

export interface Change {
  phases: Phase[];
  header: Sides<Header>;
  orphans: KnownOrphans[];
  /** Hashes of the schema's objects during the write, if it changed any. Others came later. */
  knownObjects: string[];
  /** Hashes of what followed its tables at its end. See `followersOf`. */
  followers?: string[];
  /** Any VACUUM raises it. */
  schemaVersion: number;
}

export function opposite(side: Side): Side {
  return side === 'before' ? 'after' : 'before';
}

export function tablesWrittenIn(phases: Phase[]): string[] {
  return phases
    .flatMap((phase) =>
      phase.kind === 'batch' ? [...phase.tables.before, ...phase.tables.after] : [],
    )
    .flatMap((change) => (change.kind === 'rows' ? change.shape.table : []));
}

export function rowChangesOf(changes: TableChange[]): RowChange[] {
  return changes.flatMap((change) => (change.kind === 'rows' ? change : change.parts));
}
