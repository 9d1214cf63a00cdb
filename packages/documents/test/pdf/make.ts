import { readFileSync } from 'node:fs';
import { readDocument } from '../../src/index.ts';

interface Page {
  content: string;
  /** More entries of the page's dictionary. */
  entries?: string;
}

const FONTS = Object.entries({ F: 'Helvetica', B: 'Helvetica-Bold', C: 'Courier' })
  .map(
    ([key, name]) =>
      `/${key}<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding/WinAnsiEncoding>>`,
  )
  .join('');

export const stream = (content: string, entries = '') =>
  `<<${entries}/Length ${content.length}>>\nstream\n${content}\nendstream`;

/** `objects` are numbered from 3, and the first page follows them. The resource `X` is object 3. */
export function pdfOf(pages: (Page | string)[], { catalog = '', objects = ['null'] } = {}) {
  const first = 3 + objects.length;
  const all = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${first + 2 * at} 0 R`).join(' ')}]>>`,
    ...objects,
    ...pages.flatMap((page, at) => {
      const { content, entries = '' } = typeof page === 'string' ? { content: page } : page;
      const resources = `<</Font<<${FONTS}/X 3 0 R>>/XObject<</X 3 0 R>>>>`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources${resources}/Contents ${first + 2 * at + 1} 0 R${entries}>>`,
        stream(content),
      ];
    }),
  ];
  // PDFium finds the objects without a table of their places.
  const body = all.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`, 'latin1');
}

/** Draws text, with `y` counted from the top of the page. */
export const text = (x: number, y: number, words: string, font = 'F 10') =>
  `BT /${font} Tf ${x} ${792 - y} Td (${words}) Tj ET\n`;

export const lines = (x: number, y: number, all: string[], font?: string) =>
  all.map((line, at) => text(x, y + 12 * at, line, font)).join('');

export const rule = (x1: number, y1: number, x2: number, y2: number) =>
  `${x1} ${792 - y1} m ${x2} ${792 - y2} l S\n`;

export const fileOf = (name: string) => readFileSync(new URL(`files/${name}.pdf`, import.meta.url));

export async function markdownOf(pdf: Buffer | Page | string): Promise<string> {
  const { parts } = await readDocument(Buffer.isBuffer(pdf) ? pdf : pdfOf([pdf]));
  return parts.map(({ markdown }) => markdown).join('\n\n');
}
