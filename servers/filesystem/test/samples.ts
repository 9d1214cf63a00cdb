import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const sample = (name) => readFileSync(join(import.meta.dirname, 'files', name));

/** A PDF with one line on each page. A page given as `null` is a picture alone. */
export function pdfOf(...pages) {
  const drawn = (text) =>
    text === null
      ? '300 0 0 200 0 0 cm BI /W 2 /H 1 /CS /G /BPC 8 /F /AHx ID 00FF> EI'
      : `BT /F 12 Tf 20 100 Td (${text}) Tj ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(' ')}] /MediaBox [0 0 300 200] /Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>`,
    ...pages.flatMap((text, at) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${4 + 2 * at} 0 R >>`,
      `<< /Length ${drawn(text).length} >>\nstream\n${drawn(text)}\nendstream`,
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`;
}

export const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><rect width="99" height="99"/></svg>';

/** From a PNG's header. */
export const sizeOfPng = (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];

/** One black pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==',
  'base64',
);
