import { openCompoundFile } from '../../compound-file.ts';
import type { Source } from '../../core/reader.ts';
import { escapeLines } from '../../markdown/flow.ts';
import { joinMarkdown, labelled, placeholder } from '../../markdown/notes.ts';
import { RECORD, recordsOf } from '../../workbook/xls/records.ts';
import { readUnicode, TextCursor } from '../../workbook/xls/text.ts';
import { markdownOfMargins, withoutCodes } from './margins.ts';

const OBJECT = { chart: 5, picture: 8, comment: 25 };
const CHART_SHEET = 2;
const [HEADER, FOOTER, LINK] = [0x14, 0x15, 0x1b8];
/** The classes of a link's target, as [MS-OSHARED] describes them. */
const URL_CLASS = Buffer.from('e0c9ea79f9bace118c8200aa004ba90b', 'hex');
const FILE_CLASS = Buffer.from('0303000000000000c000000000000046', 'hex');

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
    const [headers, footers, links]: [string[], string[], string[]] = [[], [], []];
    let kind = 0;
    for (const record of recordsOf(stream, sheet.readUInt32LE())) {
      const { type, data } = record;
      if (type === LINK) links.push(targetOf(data));
      else if ((type === HEADER || type === FOOTER) && data.length > 2)
        (type === HEADER ? headers : footers).push(withoutCodes(readUnicode(record, 0, 2)));
      else if (type === RECORD.object) {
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
    return joinMarkdown([
      ...blocks,
      labelled('Links in cells', [...new Set(links)].filter(Boolean).join(' ')),
      markdownOfMargins(headers, footers),
    ]);
  };
}

/** Empty for a link to a place in the workbook. */
function targetOf(link: Buffer): string {
  const textAt = (at: number, encoding: BufferEncoding): string =>
    link.toString(encoding, at + 4, at + 4 + link.readUInt32LE(at)).split('\0')[0] ?? '';
  const [url, file] = [link.indexOf(URL_CLASS), link.indexOf(FILE_CLASS)];
  if (url >= 0) return textAt(url + URL_CLASS.length, 'utf16le');
  if (file < 0) return '';
  const at = file + FILE_CLASS.length;
  return '../'.repeat(link.readUInt16LE(at)) + textAt(at + 2, 'latin1');
}
