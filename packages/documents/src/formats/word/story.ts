// In .doc and RTF a table has no start or end. Each paragraph says how many tables it lies in.
import { Flow, type ParagraphRole } from '../../markdown/flow.ts';
import { markdownTable } from '../../markdown/table.ts';

const MAX_DEPTH = 20;
/** Edges that differ by less, in twentieths of a point, are those of one column. */
const EDGE_TOLERANCE = 40;

export interface CellShape {
  left: number;
  continuesAbove: boolean;
}

interface Table {
  rows: { cells: string[]; shapes: CellShape[] }[];
  cells: string[];
  flow: Flow;
}

export class Story {
  /** The open paragraph, whose place is known only at its end. */
  readonly line = new Flow();
  readonly #body = new Flow();
  readonly #tables: Table[] = [];

  endParagraph(depth: number, role: ParagraphRole = {}): void {
    const flow = this.#tableAt(depth)?.flow ?? this.#body;
    flow.adopt(this.line);
    flow.endParagraph(role);
  }

  endCell(depth: number, role: ParagraphRole): void {
    this.endParagraph(depth, role);
    const table = this.#tables.at(-1);
    if (!table) return;
    table.cells.push(table.flow.markdown());
    table.flow = new Flow();
  }

  endRow(depth: number, shapes: CellShape[]): void {
    const table = this.#tableAt(depth);
    table?.rows.push({ cells: table.cells.splice(0), shapes });
  }

  markdown(role?: ParagraphRole): string {
    this.endParagraph(0, role);
    return this.#body.markdown();
  }

  /** Opens or closes tables until that many are open. */
  #tableAt(depth: number): Table | undefined {
    const tables = this.#tables;
    while (tables.length < Math.min(depth, MAX_DEPTH))
      tables.push({ rows: [], cells: [], flow: new Flow() });
    while (tables.length > Math.max(depth, 0)) {
      const table = tables.pop() as Table;
      (tables.at(-1)?.flow ?? this.#body).block(markdownOfTable(table));
    }
    return tables.at(-1);
  }
}

/** Merged cells show only in their edges, so the columns are all the left edges that occur. */
function markdownOfTable({ rows, cells: unended, flow }: Table): string {
  const lefts = [...new Set(rows.flatMap(({ shapes }) => shapes.map(({ left }) => left)))].sort(
    (a, b) => a - b,
  );
  const columns = new Map<number | undefined, number>();
  let last = -1;
  for (const [at, left] of lefts.entries()) {
    if (left - (lefts[at - 1] ?? -Infinity) >= EDGE_TOLERANCE) last++;
    columns.set(left, last);
  }
  const grid: (string | undefined)[][] = [];
  for (const { cells, shapes } of [...rows, { cells: [...unended, flow.markdown()], shapes: [] }]) {
    const row: (string | undefined)[] = [];
    for (const [at, text] of cells.entries()) {
      if (!text && !shapes[at]) continue;
      const column = Math.max(columns.get(shapes[at]?.left) ?? 0, row.length);
      row[column] = text || (shapes[at]?.continuesAbove ? grid.at(-1)?.[column] : '');
    }
    grid.push(row);
  }
  return markdownTable(grid);
}
