import { openCompoundFile } from '../../compound-file.ts';
import type { Source } from '../../core/reader.ts';
import { escapeLines } from '../../markdown/flow.ts';
import { joinMarkdown, placeholder } from '../../markdown/notes.ts';
import { RECORD, recordsOf } from '../../workbook/xls/records.ts';
import { TextCursor } from '../../workbook/xls/text.ts';

const OBJECT = { chart: 5, picture: 8, comment: 25 };
const CHART_SHEET = 2;

/** Gives what lies on a sheet besides its cells, by the sheet's index. */
export async function openDrawings({ bytes }: Source): Promise<(index: number) => Promise<string>> {
  const stream = openCompoundFile(bytes).stream('Workbook');
  const sheets = stream
    ? [...recordsOf(stream, 0)].filter(({ type }) => type === RECORD.sheet)
    : [];
  return async (index) => {
    const sheet = sheets[index]?.data;
    if (!stream || !sheet) return '';
    if (sheet[5] !== 0) return placeholder(sheet[5] === CHART_SHEET ? 'Chart' : 'Macros');
    const blocks: string[] = [];
    let kind = 0;
    for (const record of recordsOf(stream, sheet.readUInt32LE())) {
      const { type, data } = record;
      if (type === RECORD.object) {
        kind = data.readUInt16LE(4);
        if (kind === OBJECT.chart) blocks.push(placeholder('Chart'));
        if (kind === OBJECT.picture) blocks.push(placeholder('Picture'));
      } else if (
        type === RECORD.objectText &&
        kind !== OBJECT.comment &&
        data.readUInt16LE(10) > 0
      ) {
        blocks.push(
          escapeLines(new TextCursor(record, data.length).characters(data.readUInt16LE(10))),
        );
      }
    }
    return joinMarkdown(blocks);
  };
}
