// What a sheet prints above and below its cells.
import { escapeLines } from '../../markdown/flow.ts';
import { joinMarkdown, labelledOnce } from '../../markdown/notes.ts';

/** Excel's codes for what is filled in when the sheet is printed. */
const FIELDS: Record<string, string> = {
  P: '[page]',
  N: '[pages]',
  D: '[date]',
  T: '[time]',
  A: '[sheet]',
  F: '[file]',
  Z: '[folder]',
  G: '[Picture]',
};
/** New sheets have such margins, which tell nothing. */
const ONLY_FIELDS = /^(\[[a-z]+\]|Page|of|[^\p{L}\p{N}])*$/u;

/** The text of a margin in Excel's notation, where `&` starts a part, a font, a colour or a field. */
export function withoutCodes(margin: string): string {
  return margin.replace(/&(?:"[^"]*"|\d{1,3}|K[\da-fA-F+-]{6}|(.))/gs, (_, code = '') =>
    code === '&' ? code : /[LCR]/.test(code) ? ' ' : (FIELDS[code] ?? ''),
  );
}

export function markdownOfMargins(headers: string[], footers: string[]): string {
  const told = (texts: string[]): string[] =>
    texts
      .filter((text) => !ONLY_FIELDS.test(text))
      .map((text) => escapeLines(text.replace(/\s+/g, ' ').trim()));
  return joinMarkdown([
    labelledOnce('Header', told(headers)),
    labelledOnce('Footer', told(footers)),
  ]);
}
