// The smallest Word and Excel files that other programs open.
import { zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const relation = (type: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="r1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;

/** `types` gives the content type of each part that needs one, the main part first. */
function packageOf(types: Record<string, string>, parts: Record<string, string>): Uint8Array {
  const overrides = Object.entries(types).map(
    ([part, type]) =>
      `<Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`,
  );
  const all = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': relation('officeDocument', Object.keys(types)[0] as string),
    ...parts,
  };
  return zipSync(
    Object.fromEntries(Object.entries(all).map(([name, xml]) => [name, Buffer.from(xml)])),
  );
}

export function wordFile(paragraphs: string[]): Uint8Array {
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join('');
  return packageOf(
    { 'word/document.xml': 'wordprocessingml.document.main' },
    {
      'word/document.xml': `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    },
  );
}

export function excelFile(sheet: string, rows: (string | number)[][]): Uint8Array {
  const column = (at: number): string => String.fromCharCode(65 + at);
  const data = rows.map((cells, at) => {
    const xml = cells.map((cell, index) => {
      const content =
        typeof cell === 'number' ? `><v>${cell}</v>` : ` t="inlineStr"><is><t>${cell}</t></is>`;
      return `<c r="${column(index)}${at + 1}"${content}</c>`;
    });
    return `<row r="${at + 1}">${xml.join('')}</row>`;
  });
  const space = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const range = `A1:${column((rows[0]?.length ?? 1) - 1)}${rows.length}`;
  return packageOf(
    {
      'xl/workbook.xml': 'spreadsheetml.sheet.main',
      'xl/worksheets/sheet1.xml': 'spreadsheetml.worksheet',
    },
    {
      'xl/workbook.xml': `<workbook ${space} xmlns:r="${RELATIONS}"><sheets><sheet name="${sheet}" sheetId="1" r:id="r1"/></sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
      'xl/worksheets/sheet1.xml': `<worksheet ${space}><dimension ref="${range}"/><sheetData>${data.join('')}</sheetData></worksheet>`,
    },
  );
}
