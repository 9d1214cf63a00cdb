import { fromSymbolFont } from '../../formats/word/symbols.ts';
import { type Box, boxOf, turn } from '../geometry.ts';
import type { Pdfium } from '../pdfium.ts';
import { markFixedPitch } from './fixed-pitch.ts';
import { type Font, readFont, readStyle, type Style } from './fonts.ts';

/** Placed as seen when the page is turned so that the glyph's line runs rightwards. */
export interface Glyph extends Box {
  text: string;
  baseline: number;
  size: number;
  /** The direction of its line, in degrees clockwise. */
  angle: number;
  font: Font;
  /** Which drawing command it comes from. */
  object: number;
  /** Where the pen stood. The letters of a ligature share it. */
  origin: number;
  /** Whether a space came just before it: one of the page's, or PDFium's guess. */
  space: 'drawn' | 'guessed' | undefined;
  isStruck: boolean;
}

export interface PageText {
  glyphs: Glyph[];
  /** Those that were drawn, as on the unturned page. */
  spaces: Box[];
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
/** Word's bullet, which other programs draw with a font of any name. */
const PRIVATE_BULLET = '\uf0b7';
const NOT_TEXT = /[\p{Cc}\p{Co}\ufffd-\uffff]/u;
const MAX_CODE = 0x10fffd;
const INVISIBLE = 3;

/** A page's glyphs in the order of drawing, without spaces. */
export function readGlyphs(pdfium: Pdfium, page: number): PageText {
  const { api, out } = pdfium;
  const textPage = api.FPDFText_LoadPage(page);
  const found: PageText = { glyphs: [], spaces: [], unknown: 0, guessed: 0, hasInvisible: false };
  const fonts = new Map<number, Font>();
  let lastObject = -1;
  let style!: Style;
  let space: Glyph['space'];
  for (let at = 0, count = api.FPDFText_CountChars(textPage); at < count; at++) {
    const code = Math.min(api.FPDFText_GetUnicode(textPage, at) >>> 0, MAX_CODE);
    const isUnmapped = code !== 0x20 && api.FPDFText_HasUnicodeMapError(textPage, at) === 1;
    api.FPDFText_GetLooseCharBox(textPage, at, out);
    const box = boxOf(pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3));
    if (isSpace(code) && !isUnmapped) {
      if (box.right > box.left) {
        found.spaces.push(box);
        space = 'drawn';
      } else if (code === 0x20) space ??= 'guessed';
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

    let text = String.fromCodePoint(code);
    const isAscii = code > 0x20 && code < 0x7f;
    // Symbol's letters are mostly named rightly, and those of Wingdings seldom.
    if (font.symbols && !isUnmapped && (code >= 0xf000 || font.symbols !== 'Symbol'))
      text = fromSymbolFont(text, font.symbols);
    if (code === LAST_HYPHEN && api.FPDFText_IsHyphen(textPage, at)) text = '-';
    else if (isUnmapped && isAscii && font.isNameless) found.guessed++;
    else if (text === PRIVATE_BULLET) text = '•';
    else if (isUnmapped || (!isAscii && NOT_TEXT.test(text))) {
      text = UNKNOWN;
      found.unknown++;
    }

    api.FPDFText_GetCharOrigin(textPage, at, out, out + 8);
    const x = pdfium.double(0);
    const y = pdfium.double(1);
    const { left: origin, top: baseline } = turn(boxOf(x, y, x, y), angle);
    const { left, top, right, bottom } = turn(box, angle);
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
        object,
        origin,
        space,
        isStruck: false,
      });
    space = undefined;
  }
  api.FPDFText_ClosePage(textPage);
  if ([...fonts.values()].some(({ isNameless }) => isNameless)) markFixedPitch(found.glyphs);
  return found;
}

function isSpace(code: number): boolean {
  return code === 0x20 || ((code < 0x20 || code >= 0xa0) && /\s/.test(String.fromCodePoint(code)));
}
