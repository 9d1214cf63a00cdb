import type { Reader } from '../core/reader.ts';
import { readBookmarks } from './bookmarks.ts';
import { readPage } from './markdown.ts';
import { type Pdf, withPage, withPdf } from './pdfium.ts';

const DYNAMIC_XFA = 2;

export const read: Reader = (source) =>
  withPdf(source.bytes, (pdf) => {
    const { pdfium, document, pageCount } = pdf;
    const pages = Array.from({ length: pageCount }, () => ({}));
    const bookmarks = readBookmarks(pdf);
    const parts = source.choose('page', pages).map(({ label }) => ({
      ...label,
      markdown:
        withPage(pdf, label.number, (page) =>
          readPage(pdf, page, bookmarks.get(label.number) ?? []),
        ) ?? '[This page is damaged, and cannot be read.]',
    }));
    const title = pdfium.text(pdfium.api.FPDF_GetMetaText, [document, pdfium.key('Title')]).trim();
    return { ...(title && { title }), parts, partCount: pageCount, remarks: remarksOn(pdf) };
  });

function remarksOn({ pdfium, document }: Pdf): string[] {
  const { api } = pdfium;
  const remarks: string[] = [];
  const attached = Array.from({ length: api.FPDFDoc_GetAttachmentCount(document) }, (_, at) =>
    pdfium.text(api.FPDFAttachment_GetName, [api.FPDFDoc_GetAttachment(document, at)]),
  );
  if (attached.length > 0) remarks.push(`Attached files, not read: ${attached.join(', ')}.`);
  if (api.FPDF_GetFormType(document) === DYNAMIC_XFA)
    remarks.push('This is an XFA form, whose fields only Adobe Reader shows. They were not read.');
  return remarks;
}
