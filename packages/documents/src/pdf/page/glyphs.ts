import { type Box, boxOf, turn } from '../geometry.ts';
import type { Pdfium } from '../pdfium.ts';

export interface Font {
  isBold: boolean;
  isMonospace: boolean;
  isEmbedded: boolean;
  /** Drawn by the PDF itself (Type 3). Its codes are often ASCII, though it does not say so. */
  isNameless: boolean;
}

/** Placed as seen when the page is turned so that the glyph's line runs rightwards. */
export interface Glyph extends Box {
  text: string;
  baseline: number;
  size: number;
  /** The direction of its line, in degrees clockwise. */
  angle: number;
  font: Font;
  /** Whether a space was drawn just before it. */
  followsSpace: boolean;
}

export interface PageText {
  glyphs: Glyph[];
  /** How many glyphs have no Unicode, and stand as `UNKNOWN`. */
  unknown: number;
  /** How many have no Unicode, and were read as ASCII. */
  guessed: number;
  /** Whether some text is invisible, as that which OCR lays over a scan is. */
  hasInvisible: boolean;
}

export const UNKNOWN = '\ufffd';
/** What PDFium gives for a hyphen at the end of a line. */
const LAST_HYPHEN = 2;
/** Word writes bullets, arrows and ticks in lists as private characters of Symbol and Wingdings. */
const PRIVATE_BULLETS = /[\uf0b7\uf0a7\uf0d8\uf076\uf0fc]/;
const NOT_TEXT = /[\p{Cc}\p{Co}\ufffd-\uffff]/u;
const INVISIBLE = 3;
const USUAL_SIZE = 10;
/** A scan is seldom quite straight. */
const MAX_SKEW = 5;

interface Style {
  font: Font;
  size: number;
  angle: number;
}

/** A page's glyphs in the order of drawing, without spaces. */
export function readGlyphs(pdfium: Pdfium, page: number): PageText {
  const { api, out } = pdfium;
  const textPage = api.FPDFText_LoadPage(page);
  const found: PageText = { glyphs: [], unknown: 0, guessed: 0, hasInvisible: false };
  const fonts = new Map<number, Font>();
  let lastObject = -1;
  let style!: Style;
  let followsSpace = false;
  for (let at = 0, count = api.FPDFText_CountChars(textPage); at < count; at++) {
    const code = api.FPDFText_GetUnicode(textPage, at);
    const isUnmapped = api.FPDFText_HasUnicodeMapError(textPage, at) === 1;
    if (isSpace(code) && (!isUnmapped || code === 0x20)) {
      followsSpace ||= !api.FPDFText_IsGenerated(textPage, at);
      continue;
    }
    const object = api.FPDFText_GetTextObject(textPage, at);
    if (object !== lastObject) {
      const handle = api.FPDFTextObj_GetFont(object);
      const font = fonts.get(handle) ?? readFont(pdfium, handle);
      fonts.set(handle, font);
      style = readStyle(pdfium, textPage, at, font);
      found.hasInvisible ||= api.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE;
      lastObject = object;
    }
    const { font, size, angle } = style;

    let text = code <= 0x10ffff ? String.fromCodePoint(code) : UNKNOWN;
    const isAscii = code > 0x20 && code < 0x7f;
    if (code === LAST_HYPHEN && api.FPDFText_IsHyphen(textPage, at)) text = '-';
    else if (isUnmapped && isAscii && font.isNameless) found.guessed++;
    else if (!isAscii && PRIVATE_BULLETS.test(text)) text = '•';
    else if (isUnmapped || (!isAscii && NOT_TEXT.test(text))) {
      text = UNKNOWN;
      found.unknown++;
    }

    api.FPDFText_GetLooseCharBox(textPage, at, out);
    const box = turn(
      boxOf(pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3)),
      angle,
    );
    api.FPDFText_GetCharOrigin(textPage, at, out, out + 8);
    const [x, y] = [pdfium.double(0), pdfium.double(1)];
    const baseline = angle === 0 ? -y : turn(boxOf(x, y, x, y), angle).top;
    const { left, top, right, bottom } = box;
    if (Number.isFinite(left + right + baseline + size))
      found.glyphs.push({
        text,
        left,
        top,
        right,
        bottom,
        baseline,
        size,
        angle,
        font,
        followsSpace,
      });
    followsSpace = false;
  }
  api.FPDFText_ClosePage(textPage);
  return found;
}

function isSpace(code: number): boolean {
  return (code <= 0x20 || code >= 0xa0) && code <= 0xffff && /\s/.test(String.fromCharCode(code));
}

function readStyle(pdfium: Pdfium, textPage: number, at: number, font: Font): Style {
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

function readFont(pdfium: Pdfium, font: number): Font {
  const { api } = pdfium;
  const name = pdfium.text(api.FPDFFont_GetBaseFontName, [font], 'utf8');
  return {
    isBold: /bold|black|heavy|demi|-medi|(cm|sf)\w*bx/i.test(name),
    // Not by the flag for fixed pitch, which the body fonts of Chinese and Japanese have too.
    isMonospace: /mono(?!type)|courier|consol|menlo|nimbusmon|(cm|sf)\w*tt\d/i.test(name),
    isEmbedded: api.FPDFFont_GetIsEmbedded(font) !== 0,
    isNameless: name === '',
  };
}
