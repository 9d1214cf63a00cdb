import type { Reader } from '../core/reader.ts';
import { readBookmarks } from './bookmarks.ts';
import { contentTest } from './damage.ts';
import { readPage, readWords } from './markdown.ts';
import { nestHeadings } from './nesting.ts';
import { isGlyphNote } from './notes.ts';
import { type Pdf, withPage, withPdf } from './pdfium.ts';
import { Vocabulary } from './text/vocabulary.ts';

const DYNAMIC_XFA = 2;

export const read: Reader = (source) =>
  withPdf(source.bytes, (pdf) => {
    const { pdfium, document, pageCount } = pdf;
    const pages = Array.from({ length: pageCount }, () => ({}));
    const bookmarks = readBookmarks(pdf);
    const stateOf = contentTest(pdf, source.bytes);
    const vocabulary = new Vocabulary(
      (number) => withPage(pdf, number, (page) => readWords(pdf, page)) ?? [],
    );
    const labels = source.choose('page', pages).map(({ label }) => label);
    const blocks = labels.map(({ number }) => {
      const own = withPage(pdf, number, (page) =>
        readPage(pdf, page, bookmarks.get(number) ?? [], (words) => vocabulary.upTo(number, words)),
      );
      if (!own) return ['[This page is damaged, and cannot be read.]'];
      const state = stateOf(number);
      if (state === 'broken')
        return ['[This page is damaged. Text may be missing or wrong.]', ...own];
      return own.length > 0
        ? own
        : [state === 'sound' ? '[Blank page]' : '[Blank or damaged page]'];
    });
    nestHeadings(blocks);
    const parts = labels.map((label, at) => ({
      ...label,
      markdown: (blocks[at] as string[]).join('\n\n'),
    }));
    const title = pdfium.text(pdfium.api.FPDF_GetMetaText, [document, pdfium.key('Title')]).trim();
    const remarks = remarksOn(pdf);
    // A page's own note is not seen by someone who only looks for a word.
    if (blocks.some((page) => page.some(isGlyphNote)))
      remarks.push('Some characters are unreadable, so a search may miss words that have them.');
    return { ...(title && { title }), parts, partCount: pageCount, remarks };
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
