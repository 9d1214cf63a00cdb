// The parts around a sheet's cells, for tests that spell the cells themselves.
import CFB from 'cfb';
import { zipSync } from 'fflate';

export const zipOf = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])));

export const escapeXml = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }[mark]};`);

export const relationships = (targets: Record<string, string>): string =>
  `<Relationships>${Object.entries(targets)
    .map(([type, to]) => `<Relationship Id="${type}" Type="http://x/${type}" Target="${to}"/>`)
    .join('')}</Relationships>`;

interface XlsxParts {
  strings?: string;
  /** For styles from 1: a built-in format's id, or a pattern. */
  formats?: (number | string)[];
  settings?: string;
  /** What follows the rows in the sheet. */
  after?: string;
  /** Gives every element of the sheet a prefix, as .NET programs do. */
  isPrefixed?: boolean;
  more?: Record<string, string>;
}

export function xlsxOf(rows: string, parts: XlsxParts = {}): Uint8Array {
  const { strings = '', formats = [], settings = '', after = '', isPrefixed, more } = parts;
  const patterns = formats.map((format, at) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${164 + at}" formatCode="${escapeXml(format)}"/>`
      : '',
  );
  const styles = formats.map(
    (format, at) => `<xf numFmtId="${typeof format === 'string' ? 164 + at : format}"/>`,
  );
  const sheet = `<worksheet><dimension ref="A1"/><sheetData>${rows}</sheetData>${after}</worksheet>`;
  return zipOf({
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook>${settings}<sheets><sheet name="S" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships({
      worksheet: 'sheet.xml',
      styles: 'styles.xml',
      sharedStrings: '/xl/strings.xml',
      person: 'people.xml',
    }),
    'xl/styles.xml': `<styleSheet><numFmts>${patterns.join('')}</numFmts><cellXfs><xf/>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/sheet.xml': isPrefixed ? sheet.replace(/<\/?/g, '$&x:') : sheet,
    ...more,
  });
}

export const odsOf = (rows: string, styles = ''): Uint8Array =>
  zipOf({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:spreadsheet><table:table table:name="S">${rows}</table:table></office:spreadsheet></office:body></office:document-content>`,
  });

export const words = (...numbers: number[]): Buffer => Buffer.from(new Uint16Array(numbers).buffer);

export function record(type: number, ...fields: Buffer[]): Buffer {
  const data = Buffer.concat(fields);
  return Buffer.concat([words(type, data.length), data]);
}

/** One sheet, named S. Version 0x500 is Excel 95. */
export function xlsOf(globals: Buffer[], cells: Buffer[], version = 0x600): Buffer {
  const begin = record(0x809, words(version, 5));
  const end = record(0x0a);
  const name = Buffer.from(version === 0x600 ? '\x01\0S' : '\x01S');
  const head = (start: number): Buffer =>
    Buffer.concat([begin, ...globals, record(0x85, words(start, start >> 16, 0), name), end]);
  const file = CFB.utils.cfb_new();
  const stream = Buffer.concat([head(head(0).length), begin, ...cells, end]);
  CFB.utils.cfb_add(file, version === 0x600 ? 'Workbook' : 'Book', stream);
  return CFB.write(file, { type: 'buffer' });
}
