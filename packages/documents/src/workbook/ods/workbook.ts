import { DocumentError } from '../../errors.ts';
import type { Attributes } from '../../xml/parser.ts';
import { type RecordHandler, streamRecords } from '../../xml/records.ts';
import type { ZipArchive } from '../../zip/archive.ts';
import { assertNotEncrypted } from '../../zip/open-document.ts';
import type { Row, Sheet, TakeRow, Workbook } from '../model.ts';
import { Styles } from './styles.ts';
import { TableReader } from './table.ts';

/** All sheets are in one member, which is parsed to list them. This many cells are kept from that. */
const MAX_KEPT_CELLS = 1_000_000;
/** A few bytes can repeat a cell billions of times. */
const MAX_CELLS = 100_000_000;

interface ContentVisitor {
  /** The handler for what is inside a sheet, if that is wanted. */
  sheet(attributes: Attributes): RecordHandler | undefined;
  other?(name: string, attributes: Attributes): void;
  isDone?(): boolean;
}

function visitContent(zip: ZipArchive, part: string, visitor: ContentVisitor): Promise<void> {
  const path: string[] = [];
  let inner: RecordHandler | undefined;
  let depthInSheet = 0;
  return streamRecords(zip, part, 'table:table-row', {
    readPlain: (xml, start, end) => inner?.readPlain(xml, start, end) ?? false,
    open(name, attributes, prefix) {
      if (depthInSheet > 0) {
        depthInSheet++;
        inner?.open(name, attributes, prefix);
      } else if (name === 'table' && path.at(-1) === 'spreadsheet') {
        depthInSheet = 1;
        inner = visitor.sheet(attributes);
      } else {
        path.push(name);
        visitor.other?.(name, attributes);
      }
    },
    text: (text) => inner?.text(text),
    close(name) {
      if (depthInSheet === 0) path.pop();
      else if (--depthInSheet > 0) inner?.close(name);
      else inner = undefined;
    },
    get isDone() {
      return visitor.isDone?.() ?? false;
    },
  });
}

/** Whether the reading goes on. */
function giveRun(take: TakeRow, row: Row, count: number): boolean {
  for (let repeat = 0; repeat < count; repeat++) {
    if (take({ ...row, number: row.number + repeat }) === false) return false;
  }
  return true;
}

async function readAgain(zip: ZipArchive, styles: Styles, place: number, take: TakeRow) {
  let goesOn = true;
  let seen = 0;
  const reader = new TableReader(styles, (row, count) => {
    goesOn &&= giveRun(take, row, count);
  });
  await visitContent(zip, 'content.xml', {
    sheet: () => (seen++ === place ? reader : undefined),
    isDone: () => !goesOn || seen > place + 1,
  });
}

/** Undefined if the file is another kind of OpenDocument. */
export async function openOds(zip: ZipArchive): Promise<Workbook | undefined> {
  await assertNotEncrypted(zip);
  if (!zip.has('content.xml')) return undefined;
  const styles = new Styles();
  const other = (name: string, attributes: Attributes): void => styles.open(name, attributes);
  if (zip.has('styles.xml'))
    await visitContent(zip, 'styles.xml', { sheet: () => undefined, other });

  const sheets: Sheet[] = [];
  let keptCells = 0;
  let allCells = 0;
  const sheet = (attributes: Attributes): RecordHandler => {
    const place = sheets.length;
    let runs: [Row, number][] | undefined = [];
    const reader = new TableReader(styles, (row, count) => {
      keptCells += row.cells.length;
      allCells += row.cells.length * count;
      if (allCells > MAX_CELLS) {
        throw new DocumentError(`The workbook has more than the limit of ${MAX_CELLS} cells.`);
      }
      if (keptCells > MAX_KEPT_CELLS) runs = undefined;
      runs?.push([row, count]);
    });
    sheets.push({
      name: attributes['table:name'] ?? `Sheet${place + 1}`,
      isHidden: styles.hidesSheet(attributes['table:style-name']),
      async read(take) {
        if (runs) runs.every(([row, count]) => giveRun(take, row, count));
        else await readAgain(zip, styles, place, take);
        return reader.details;
      },
    });
    return reader;
  };
  await visitContent(zip, 'content.xml', { sheet, other });
  return sheets.length > 0 ? { format: 'ods', sheets } : undefined;
}
