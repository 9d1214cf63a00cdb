import { clip } from '@toolyard/kit';
import type { Reading } from '../project/reading.ts';
import { type Declaration, pathOf, type Use } from '../syntax/facts.ts';

const MAX_SIGNATURE = 240;
const MAX_ANNOTATIONS = 160;
const MAX_SNIPPET = 100;
/** More before a name than this is other code on a minified line. */
const MAX_LEAD = 60;
const MAX_COMMENT_LINES = 200;
const COMMENT_OR_MARK =
  /^\s*(\/\/|\/\*|\*[\s/]|\*$|#(?!\s*(include|define|if|else|endif|pragma))|@\w|\[\w.*\]$|template\b)/;
const BLOCK_END = /^(?!.*\/[*/]).*\*\/\s*$/;
/** On a line with several definitions, what belongs to those before or around one. */
const OUTER_CODE = /^.*(;|(?<!(const|let|var) )\{(.*,)?)/;
const DOCSTRING = /^\s*[rR]?("""|''')[\s\S]*?\1/;

const shortened = (text: string, length: number): string =>
  text.length > length ? `${clip(text, length)}…` : text;

/** The start of the line, where words such as `export const` stand. */
function leadOf(text: string, start: number): number {
  const from = Math.max(0, start - MAX_LEAD);
  const newline = text.slice(from, start).lastIndexOf('\n');
  return newline === -1 && from > 0 ? start : from + newline + 1;
}

export function placeOf(declaration: Declaration, reading: Reading): string {
  return `${reading.snapshot.show(pathOf(declaration))}:${declaration.line}`;
}

/** `12`, or `12-30`. */
export function linesOf({ line, endLine }: Declaration): string {
  return endLine > line ? `${line}-${endLine}` : String(line);
}

export function signatureOf(declaration: Declaration, reading: Reading): string {
  const { start, end, bodyStart, nameStart, kind } = declaration;
  const text = reading.textOf(pathOf(declaration));
  const lineStart = leadOf(text, start);
  const first = lineStart + (OUTER_CODE.exec(text.slice(lineStart, start))?.[0].length ?? 0);
  const nameLine = first + text.slice(first, nameStart).lastIndexOf('\n') + 1;
  // Long annotations must not crowd out the name.
  const from = nameLine - first > MAX_ANNOTATIONS ? nameLine : first;
  const written = text.slice(from, Math.min(bodyStart ?? end, from + 8 * MAX_SIGNATURE));
  const isWhole = bodyStart !== undefined || kind === 'function';
  const rest = written.slice(nameLine - from);
  const kept = isWhole ? rest : rest.trimEnd().replace(/\n.*/s, ' …');
  const signature = ((from > first ? '… ' : written.slice(0, nameLine - from)) + kept)
    .replace(/^\s*(\/\/|# ).*$|\/\*.*?\*\//gm, '')
    .replace(/\s+/g, ' ')
    .replace(/([([]) |,? ([)\]])/g, '$1$2');
  return shortened(signature.trim().replace(/ ?(:|=>|[;,])$/, ''), MAX_SIGNATURE);
}

/** The comments and decorators right above a definition. */
export function commentAbove(declaration: Declaration, reading: Reading): string[] {
  const text = reading.textOf(pathOf(declaration));
  const lines: string[] = [];
  let end = leadOf(text, declaration.start) - 1;
  let isInBlock = false;
  while (end > 0 && text[end] === '\n' && lines.length < MAX_COMMENT_LINES) {
    const start = text.lastIndexOf('\n', end - 1) + 1;
    const line = text.slice(start, end);
    // The lines inside a block comment need no star.
    isInBlock ||= BLOCK_END.test(line);
    if (line.includes('/*')) {
      if (isInBlock && !COMMENT_OR_MARK.test(line))
        return lines.slice(lines.findIndex((one) => BLOCK_END.test(one)) + 1);
      isInBlock = false;
    }
    if (!isInBlock && !COMMENT_OR_MARK.test(line)) break;
    lines.unshift(line.trim());
    end = start - 1;
  }
  return lines;
}

export function docstringOf(declaration: Declaration, reading: Reading): string[] {
  const { bodyStart, end } = declaration;
  const body = reading.textOf(pathOf(declaration)).slice(bodyStart ?? end, end);
  return (
    DOCSTRING.exec(body)?.[0]
      .split('\n')
      .map((line) => line.trim()) ?? []
  );
}

/** All of a definition, without the indentation that its lines share. */
export function sourceOf(declaration: Declaration, reading: Reading): string[] {
  const text = reading.textOf(pathOf(declaration));
  const lines = text.slice(leadOf(text, declaration.start), declaration.end).split('\n');
  const indent = /^\s*/.exec(lines[0] ?? '')?.[0] ?? '';
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}

export function snippetOf(use: Use, reading: Reading): string {
  const text = reading.textOf(pathOf(use));
  const before = text.slice(Math.max(0, use.start - MAX_LEAD), use.start);
  const lead = before.slice(before.lastIndexOf('\n') + 1);
  const isCut = lead.length === MAX_LEAD && /\S/.test(text[use.start - MAX_LEAD - 1] ?? '');
  const [rest = ''] = text.slice(use.start, use.start + 2 * MAX_SNIPPET).split('\n', 1);
  return (
    (isCut ? '…' : '') +
    shortened((lead + rest).replace(/^[\udc00-\udfff]/, '').trim(), MAX_SNIPPET)
  );
}
