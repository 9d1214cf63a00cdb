import type { Pdfium } from '../pdfium.ts';

export interface Font {
  isBold: boolean;
  isMonospace: boolean;
  isEmbedded: boolean;
  /** Drawn by the PDF itself (Type 3). Its codes are often ASCII, though it does not say so. */
  isNameless: boolean;
  /** The family of a font that draws symbols for letters. */
  symbols: string | undefined;
}

export interface Style {
  font: Font;
  size: number;
  angle: number;
}

const USUAL_SIZE = 10;
/** In degrees. A scan is seldom quite straight. */
const MAX_SKEW = 5;

export function readStyle(pdfium: Pdfium, textPage: number, at: number, font: Font): Style {
  const { api, out } = pdfium;
  api.FPDFText_GetMatrix(textPage, at, out);
  const [a, b, c, d] = [pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3)];
  const fontSize = api.FPDFText_GetFontSize(textPage, at);
  const degrees = (Math.atan2(-b * fontSize, a * fontSize) * 180) / Math.PI;
  const square = Math.round(degrees / 90) * 90;
  const angle = (Math.round(Math.abs(degrees - square) < MAX_SKEW ? square : degrees) + 360) % 360;
  let size = Math.abs((fontSize * (a * d - b * c)) / Math.hypot(a, b));
  if (font.isNameless) {
    // Such a font has its own units, so only its glyphs tell its size.
    api.FPDFPageObj_GetBounds(
      api.FPDFText_GetTextObject(textPage, at),
      out,
      out + 4,
      out + 8,
      out + 12,
    );
    const height =
      angle % 180 ? pdfium.float(2) - pdfium.float(0) : pdfium.float(3) - pdfium.float(1);
    if (height > 2 * size) size = Math.max(height, USUAL_SIZE);
  }
  return { font, size: size || 1, angle };
}

export function readFont(pdfium: Pdfium, font: number): Font {
  const { api } = pdfium;
  const name = pdfium.text(api.FPDFFont_GetBaseFontName, [font], 'utf8');
  return {
    isBold: /bold|black|heavy|demi|-medi|(cm|sf)\w*bx/i.test(name),
    // Not by the flag for fixed pitch, which the body fonts of Chinese and Japanese have too.
    isMonospace: /mono(?!type)|courier|consol|menlo|nimbusmon|(cm|sf)\w*tt\d/i.test(name),
    isEmbedded: api.FPDFFont_GetIsEmbedded(font) !== 0,
    isNameless: name === '',
    symbols: /(?:^|\+)(Symbol|Webdings|Wingdings ?[23]?)/
      .exec(name)?.[1]
      ?.trim()
      .replace(/s(\d)/, 's $1'),
  };
}
