import type { Format } from './names.ts';
import type { Reader } from './reader.ts';

/** Each is loaded on first use. */
export const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  docx: () => import('../formats/docx/index.ts'),
  pptx: () => import('../formats/pptx.ts'),
  pdf: () => import('../pdf/index.ts'),
  doc: () => import('../formats/doc/index.ts'),
  ppt: () => import('../formats/ppt/index.ts'),
  xlsx: () => import('../formats/sheets/index.ts'),
  xls: () => import('../formats/sheets/index.ts'),
  ods: () => import('../formats/sheets/index.ts'),
  odt: () => import('../formats/odf/text.ts'),
  odp: () => import('../formats/odf/slides.ts'),
  rtf: () => import('../formats/rtf/index.ts'),
  epub: () => import('../formats/epub.ts'),
  html: () => import('../formats/html.ts'),
  mhtml: () => import('../formats/mail/mime.ts'),
  eml: () => import('../formats/mail/mime.ts'),
  mbox: () => import('../formats/mail/mbox.ts'),
  msg: () => import('../formats/mail/outlook.ts'),
  ipynb: () => import('../formats/notebook.ts'),
  zip: () => import('../formats/zip.ts'),
};
