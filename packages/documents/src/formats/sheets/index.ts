// A workbook's sheets as tables, with the row numbers and column letters that people refer to.
import type { Part } from '../../core/document.ts';
import type { Reader } from '../../core/reader.ts';
import { comment, joinMarkdown, labelled, orNamed } from '../../markdown/notes.ts';
import { assertTableFits, markdownTable } from '../../markdown/table.ts';
import {
  addressOf,
  columnName,
  openWorkbook,
  type Sheet,
  shownText,
} from '../../workbook/index.ts';

const DRAWINGS = {
  xlsx: () => import('./xlsx.ts'),
  xls: () => import('./xls.ts'),
  ods: () => import('./ods.ts'),
};

export const read: Reader = async (source) => {
  const { format, sheets } = await openWorkbook(source.bytes);
  const drawingsOf = await (await DRAWINGS[format]()).openDrawings(source);
  const parts: Part[] = [];
  for (const { item, label } of source.choose('sheet', [...sheets])) {
    const blocks = await Promise.all([
      markdownOfSheet(item),
      orNamed('Drawings', drawingsOf(label.number - 1)),
    ]);
    parts.push({ ...label, markdown: joinMarkdown(blocks) || '[Empty]' });
  }
  return { parts, partCount: sheets.length, remarks: [] };
};

const marked = (label: string | number, isHidden: boolean): string =>
  isHidden ? `${label} (hidden)` : String(label);

async function markdownOfSheet(sheet: Sheet): Promise<string> {
  const rows: { label: string; texts: string[] }[] = [];
  const used = new Set<number>();
  let width = 0;
  const { merges, comments, hiddenColumns } = await sheet.read(({ number, isHidden, cells }) => {
    const texts = cells.map(shownText);
    for (const [column, text] of texts.entries()) if (text) used.add(column);
    width = Math.max(width, texts.length);
    assertTableFits(rows.push({ label: marked(number, isHidden), texts }), width);
  });
  const columns = [...used].sort((a, b) => a - b);
  const head = [
    '',
    ...columns.map((column) => marked(columnName(column), hiddenColumns.has(column))),
  ];
  const areas = merges.map(
    (area) =>
      `${addressOf(area.firstRow, area.firstColumn)}:${addressOf(area.lastRow, area.lastColumn)}`,
  );
  return joinMarkdown([
    used.size > 0
      ? markdownTable([
          head,
          ...rows.map(({ label, texts }) => [label, ...columns.map((column) => texts[column])]),
        ])
      : '',
    labelled('Merged cells', areas.join(', ')),
    ...comments.map(({ row, column, author, text }) =>
      comment(author, text, addressOf(row, column)),
    ),
  ]);
}
