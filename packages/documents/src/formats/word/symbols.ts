import dingbats from 'dingbat-to-unicode';

export const isSymbolFont = (font: string | undefined): font is string =>
  /^(symbol|webdings|wingdings( [23])?)$/i.test(font ?? '');

/** Symbol fonts draw α for `a` and ☑ for `þ`. Files store the letter, or its private-use twin. */
export function fromSymbolFont(text: string, font: string | undefined): string {
  if (!isSymbolFont(font)) return text;
  return text.replace(
    /[!-\xff\uf020-\uf0ff]/g,
    (sign) => dingbats.codePoint(font, sign.charCodeAt(0) & 0xff)?.string ?? sign,
  );
}
