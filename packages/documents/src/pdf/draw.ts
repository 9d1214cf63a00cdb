import { DocumentError, damaged } from '../errors.ts';
import type { Drawing, Size } from '../pictures/size.ts';
import { trapped } from '../webassembly.ts';
import { readGlyphs } from './page/glyphs.ts';
import { withPage, withPdf } from './pdfium.ts';

/** A page is measured in points, and a screen has more pixels than that to an inch. */
const PIXELS_PER_POINT = 96 / 72;
const WHITE = 0xffffffff;
const WITH_ANNOTATIONS = 0x01;
const AS_RGBA = 0x10;
/** The built-in fonts have Latin letters, and Greek ones among their symbols. */
const BEYOND_FONTS = /(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Zyyy}])\p{L}/u;

/** Draws a page, from 1, as a viewer shows it: turned, with comments and form values. */
export function drawPage(
  bytes: Uint8Array,
  number: number,
  sizeFor: (natural: Size) => Size,
): Promise<Drawing> {
  return withPdf(bytes, (pdf) => {
    const { pdfium, form, pageCount } = pdf;
    const { api } = pdfium;
    if (!Number.isInteger(number) || number < 1 || number > pageCount)
      throw new DocumentError(`There is no page ${number}. The file has ${pageCount}.`);
    const drawing = withPage(pdf, number, (page) => {
      const { width, height } = sizeFor({
        width: api.FPDF_GetPageWidthF(page) * PIXELS_PER_POINT,
        height: api.FPDF_GetPageHeightF(page) * PIXELS_PER_POINT,
      });
      const bitmap = api.FPDFBitmap_Create(width, height, 1);
      if (!bitmap) throw trapped(undefined);
      api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
      const placement = [bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | AS_RGBA];
      api.FPDF_RenderPageBitmap(...placement);
      if (form) api.FPDF_FFLDraw(form, ...placement);
      const start = api.FPDFBitmap_GetBuffer(bitmap);
      const pixels = pdfium.heap.HEAPU8.slice(start, start + width * height * 4);
      api.FPDFBitmap_Destroy(bitmap);

      const remarks = [`Page ${number} of ${pageCount}.`];
      const { glyphs } = readGlyphs(pdfium, page);
      if (glyphs.some(({ font, text }) => !font.isEmbedded && BEYOND_FONTS.test(text)))
        remarks.push('Some letters are not drawn, as the PDF lacks their font. Its text has them.');
      return { pixels, width, height, remarks };
    });
    if (!drawing) throw damaged(`page ${number} cannot be loaded`);
    return drawing;
  });
}
