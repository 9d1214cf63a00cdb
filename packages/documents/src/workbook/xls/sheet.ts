import { damaged } from '../../errors.ts';
import { assertOnSheet } from '../addresses.ts';
import { type Cell, noDetails, type Row, type SheetDetails, struckIf } from '../model.ts';
import { GENERAL, type NumberFormat } from '../number-format.ts';
import { type Epoch, numberCell } from '../numbers.ts';
import { CommentReader } from './comments.ts';
import { RECORD, recordsOf } from './records.ts';
import { type ReadText, readUnicode } from './text.ts';

/** What the whole workbook says about its cells. */
export interface CellContext {
  strings: string[];
  formats: NumberFormat[];
  /** By style, whether its font is struck out. */
  struck: boolean[];
  epoch: Epoch;
  readText: ReadText;
}

const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};
const LAST_COLUMN = 255;
const ROW_IS_HIDDEN = 0x20;
/** In a formula's last two bytes of result, this says that the first byte gives its type. */
const NOT_A_NUMBER = 0xffff;
const RESULT = { text: 0, boolean: 1, error: 2 };

const flagCell = (value: number, isError: boolean): Cell =>
  isError
    ? { kind: 'error', value: ERRORS[value] ?? '#ERROR!' }
    : { kind: 'boolean', value: value !== 0 };

const scratch = Buffer.alloc(8);

/** Thirty bits of an integer or a double, then a bit for which it is, and one for hundredths. */
function shortNumber(bits: number): number {
  scratch.writeInt32LE(bits & ~3, 4);
  const number = bits & 2 ? bits >> 2 : scratch.readDoubleLE(0);
  return bits & 1 ? number / 100 : number;
}

/** The format keeps a sheet small, and its cells in any order, so the sheet is read whole. */
export function readSheet(
  stream: Buffer,
  start: number,
  { strings, formats, struck, epoch, readText }: CellContext,
): { rows: Row[]; details: SheetDetails } {
  const details = noDetails();
  const comments = new CommentReader(readText === readUnicode ? undefined : readText);
  const grid: (Cell | undefined)[][] = [];
  const hiddenRows = new Set<number>();
  let lastFormula: Buffer | undefined;
  /** Each cell's record starts with its row and column. Its style follows, every six bytes in a run. */
  const put = (data: Buffer, cell: Cell, offset = 0): void => {
    const [row, column] = [data.readUInt16LE(0), data.readUInt16LE(2) + offset];
    assertOnSheet(row + 1, column);
    grid[row] ??= [];
    grid[row][column] = struckIf(struck[data.readUInt16LE(4 + 6 * offset)], cell);
  };
  const numberOf = (value: number, style: number): Cell =>
    Number.isFinite(value)
      ? numberCell(value, formats[style] ?? GENERAL, epoch)
      : { kind: 'error', value: '#NUM!' };

  for (const record of recordsOf(stream, start)) {
    const { type, data } = record;
    switch (type) {
      case RECORD.number:
        put(data, numberOf(data.readDoubleLE(6), data.readUInt16LE(4)));
        break;
      case RECORD.shortNumber:
      case RECORD.shortNumbers:
        for (let at = 4, offset = 0; at + 6 <= data.length; at += 6, offset++) {
          put(data, numberOf(shortNumber(data.readInt32LE(at + 2)), data.readUInt16LE(at)), offset);
        }
        break;
      case RECORD.sharedLabel: {
        const value = strings[data.readUInt32LE(6)];
        if (value === undefined) throw damaged('a cell refers to text that is missing');
        put(data, { kind: 'text', value });
        break;
      }
      case RECORD.label:
      case RECORD.richLabel:
        put(data, { kind: 'text', value: readText(record, 6, 2) });
        break;
      case RECORD.booleanOrError:
        put(data, flagCell(data.readUInt8(6), data.readUInt8(7) !== 0));
        break;
      case RECORD.formula:
        if (data.readUInt16LE(12) !== NOT_A_NUMBER) {
          put(data, numberOf(data.readDoubleLE(6), data.readUInt16LE(4)));
        } else if (data[6] === RESULT.text) lastFormula = data;
        else if (data[6] === RESULT.boolean || data[6] === RESULT.error) {
          put(data, flagCell(data.readUInt8(8), data[6] === RESULT.error));
        }
        break;
      case RECORD.formulaText: {
        const value = readText(record, 0, 2);
        if (lastFormula && value) put(lastFormula, { kind: 'text', value });
        lastFormula = undefined;
        break;
      }
      case RECORD.row:
        if (data.readUInt8(12) & ROW_IS_HIDDEN) hiddenRows.add(data.readUInt16LE(0));
        break;
      case RECORD.columns: {
        const last = data.readUInt8(8) & 1 ? Math.min(data.readUInt16LE(2), LAST_COLUMN) : -1;
        for (let at = data.readUInt16LE(0); at <= last; at++) details.hiddenColumns.add(at);
        break;
      }
      case RECORD.merges:
        for (let at = 2; at + 8 <= data.length; at += 8) {
          details.merges.push({
            firstRow: data.readUInt16LE(at) + 1,
            lastRow: data.readUInt16LE(at + 2) + 1,
            firstColumn: data.readUInt16LE(at + 4),
            lastColumn: data.readUInt16LE(at + 6),
          });
        }
        break;
      default:
        comments.read(record);
    }
  }
  const rows = grid.flatMap((cells, row): Row[] => [
    { number: row + 1, isHidden: hiddenRows.has(row), cells: Array.from(cells) },
  ]);
  return { rows, details: { ...details, comments: comments.all } };
}
