import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { WriteFormat } from './format.ts';
import { SheetWriter } from './xlsx-sheet.ts';
import { APPLICATION, STYLES_XML } from './xlsx-styles.ts';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIP = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const SHEET = 'worksheets/sheet1.xml';
/** Higher levels take much longer, for a slightly smaller file. */
const COMPRESSION_LEVEL = 3;

function relationships(targets: Record<string, string>): string {
  const list = Object.entries(targets).map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list.join('')}</Relationships>`;
}

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT_TYPE}.styles+xml"/>
<Override PartName="/xl/${SHEET}" ContentType="${CONTENT_TYPE}.worksheet+xml"/>
<Override PartName="/docProps/app.xml" ContentType="application/vnd.openxmlformats-officedocument.extended-properties+xml"/>
</Types>`,
  '_rels/.rels': relationships({
    officeDocument: 'xl/workbook.xml',
    'extended-properties': 'docProps/app.xml',
  }),
  'docProps/app.xml': `<Properties xmlns="${SCHEMAS}/officeDocument/2006/extended-properties"><Application>${APPLICATION}</Application></Properties>`,
  'xl/_rels/workbook.xml.rels': relationships({ worksheet: SHEET, styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIP}">
<bookViews><workbookView/></bookViews>
<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets>
</workbook>`,
  'xl/styles.xml': `<styleSheet xmlns="${MAIN}">${STYLES_XML}</styleSheet>`,
};

function* worksheet(sheet: SheetWriter): Generator<string> {
  yield `${DECLARATION}<worksheet xmlns="${MAIN}">`;
  yield* sheet.chunks();
  yield '</worksheet>';
}

export const writeXlsx: WriteFormat = async (result, write) => {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  for (const [name, xml] of Object.entries(FIXED_PARTS)) {
    zip.addBuffer(Buffer.from(DECLARATION + xml), name);
  }
  const sheet = new SheetWriter(result);
  const rows = Readable.from(worksheet(sheet), { objectMode: false });
  // The zip library does not pass on the errors of what it reads.
  rows.on('error', (error) => output.destroy(error));
  zip.addReadStream(rows, `xl/${SHEET}`, { compressionLevel: COMPRESSION_LEVEL });
  zip.end();
  try {
    for await (const chunk of output) write(chunk);
  } finally {
    // After a failed write, this ends the query.
    rows.destroy();
  }
  return sheet.remarks;
};
