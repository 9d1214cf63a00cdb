import { type Change, changeOf, lacksSigns } from './diffs.ts';
import {
  BLOCKS,
  type ChildNode,
  type Element,
  findFirst,
  isTag,
  isText,
  SILENT,
  tags,
  textOf,
} from './dom.ts';
import { fenceFor } from './escape.ts';
import { countsUp, gutterIn, gutterOfRow, isLineNumber } from './gutters.ts';

export const PREFORMATTED = tags('pre listing xmp plaintext');

const LANGUAGE = /(?:^|\s)(?:language|lang|highlight-source|highlight|brush:\s*)-?([a-z][\w+#-]*)/i;
const LINE = /(^|[\s_-])line(\s|$)/i;
/** The cells before the last are padded to line up, if together they are no wider than this. */
const WIDEST_MARGIN = 200;
const MOST_IN_ROW = 100;
/** Without these, `2<sup>31</sup>` would read as 231, and deleted code as current. */
const SIGNS = new Map([
  ['sup', ['^{', '}']],
  ['sub', ['_{', '}']],
  ['del', ['~~', '~~']],
  ['s', ['~~', '~~']],
]);

/** Text, and whether it is a number in an element of its own, ends a table's cell, or is in a changed line. */
type Piece = { text: string; isNumber?: boolean; endsCell?: boolean; change?: Change };

/** Code as a fence, with its text exactly as shown, less its line numbers. */
export function fencedCode(root: Element): string {
  const { code, isDiff } = readCode(root);
  return fenced(code, isDiff ? 'diff' : languageOf(root));
}

export function fenced(code: string, language = ''): string {
  if (code.trim() === '') return '';
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}

export const codeOf = (root: Element): string => readCode(root).code;

/** A badge on code that repeats the language which its fence has. */
export function isLanguageBadge(element: Element): boolean {
  const { name, next } = element;
  if (name !== 'span' || !next || !isTag(next) || next.name !== 'pre') return false;
  return /lang/.test(element.attribs.class ?? '') && textOf(element) === languageOf(next);
}

function readCode(root: Element): { code: string; isDiff: boolean } {
  const lines: Piece[][] = [[]];
  collect(root, lines);
  if (lines.at(-1)?.length === 0) lines.pop();
  const start = isNumbered(lines) ? 1 : 0;
  const texts = lines.map((pieces) => textOfLine(pieces.slice(start)));
  const changes = lines.map((pieces) => pieces.at(-1)?.change);
  const isDiff = lacksSigns(texts, changes);
  const code = (isDiff ? texts.map((text, at) => (changes[at] ?? ' ') + text) : texts)
    .join('\n')
    .replace(/^\n/, '')
    .replaceAll('\u00a0', ' ');
  return { code, isDiff };
}

/** A space parts two cells whose words would run together. */
function textOfLine(pieces: Piece[]): string {
  const isParted = (at: number): boolean =>
    /\S$/.test(pieces[at]?.text ?? '') && /^\S/.test(pieces[at + 1]?.text ?? '');
  return pieces
    .map(({ text, endsCell }, at) => (endsCell && isParted(at) ? `${text} ` : text))
    .join('');
}

/** Cells of several lines stand side by side, as a coverage report's counts do beside its code. */
function collectRow(row: Element, lines: Piece[][]): void {
  const gutter = gutterOfRow(row);
  const cells = row.children
    .filter(isTag)
    .filter((cell) => cell !== gutter && !SILENT.has(cell.name) && !isLineNumber(cell))
    .map((cell) => {
      const number = numberIn(cell);
      const own: Piece[][] = [number ? [{ text: number, isNumber: true }] : []];
      if (!number) collect(cell, own, !cell.children.some(isBlockTag));
      if (own.length > 1 && own.at(-1)?.length === 0) own.pop();
      return own;
    });
  const height = cells.reduce((most, { length }) => Math.max(most, length), 0);
  const widths = cells.map((cell) =>
    cell.reduce((most, pieces) => Math.max(most, textOfLine(pieces).length), 0),
  );
  const isAligned =
    height > 1 && widths.slice(0, -1).reduce((a, b) => a + b + 1, 0) <= WIDEST_MARGIN;
  for (let at = 0; at < height; at++) {
    if (at > 0) lines.push([]);
    for (const [column, cell] of cells.entries()) {
      const pieces = cell[at] ?? [];
      const last = pieces.at(-1);
      for (const piece of pieces) lines.at(-1)?.push(piece);
      if (column === cells.length - 1) continue;
      const width = widths[column] ?? 0;
      if (isAligned && width)
        lines.at(-1)?.push({ text: ' '.repeat(width + 1 - textOfLine(pieces).length) });
      else if (last) last.endsCell = true;
    }
  }
}

function collect(parent: Element, lines: Piece[][], isSourceSpaced = true): void {
  const gutter = gutterIn(parent);
  const isLaidOut = /^(table|tbody|tr|ol|ul)$/.test(parent.name) || !isSourceSpaced;
  const endLine = (): unknown => lines.at(-1)?.length && lines.push([]);
  for (const node of parent.children) {
    if (isText(node)) {
      if (isLaidOut && !node.data.trim()) continue;
      for (const [index, text] of node.data.split('\n').entries()) {
        if (index > 0) lines.push([]);
        if (text) lines.at(-1)?.push({ text });
      }
    }
    if (!isTag(node) || node === gutter || SILENT.has(node.name) || node.name === 'button')
      continue;
    const number = numberIn(node);
    if (node.name === 'br') lines.push([]);
    else if (isLineNumber(node)) continue;
    else if (SIGNS.has(node.name)) {
      const [open = '', close = ''] = SIGNS.get(node.name) ?? [];
      lines.at(-1)?.push({ text: open });
      collect(node, lines);
      lines.at(-1)?.push({ text: close });
    } else if (number && lines.at(-1)?.length === 0 && !isLine(node))
      lines.at(-1)?.push({ text: number, isNumber: true });
    else if (isLine(node)) {
      if (BLOCKS.has(node.name)) endLine();
      const count = lines.length;
      if (node.name === 'tr' && node.children.length <= MOST_IN_ROW) collectRow(node, lines);
      else collect(node, lines);
      const change = changeOf(node);
      if (change) for (const piece of lines.slice(count - 1).flat()) piece.change = change;
      // Some highlighters make each line an element, and write no line ends.
      const isOpen = lines.length === count || lines.at(-1)?.length !== 0;
      const isBlank = lines.length === count && lines.at(-1)?.length === 0;
      if (isOpen && !endsLine(node.next) && (!isBlank || node.name !== 'div' || isNamedLine(node)))
        lines.push([]);
    } else collect(node, lines, node.name !== 'td' || !node.children.some(isBlockTag));
  }
}

const isBlockTag = (node: ChildNode): boolean => isTag(node) && BLOCKS.has(node.name);

function endsLine(next: ChildNode | null): boolean {
  if (!next) return false;
  if (isTag(next)) return next.name === 'br';
  const isLaidOut =
    next.parent && isTag(next.parent) && /^(table|tbody|td|ol|ul)$/.test(next.parent.name);
  return isText(next) && next.data.startsWith('\n') && !isLaidOut;
}

function isLine(element: Element): boolean {
  return element.name !== 'td' && (BLOCKS.has(element.name) || isNamedLine(element));
}

function isNamedLine({ name, attribs }: Element): boolean {
  return (
    name !== 'code' &&
    ('data-line' in attribs ||
      (LINE.test(attribs.class ?? '') && !/comment/.test(attribs.class ?? '')) ||
      /display\s*:\s*(block|flex|table-row)/.test(attribs.style ?? ''))
  );
}

function numberIn({ children: [only, other] }: Element): string | undefined {
  return only && !other && isText(only) && /^ *\d+$/.test(only.data) ? only.data : undefined;
}

/** Each line starts with its number, and only a style sheet keeps that apart from the code. */
function isNumbered(lines: Piece[][]): boolean {
  return (
    countsUp(lines.map(([first]) => (first?.isNumber ? first.text : undefined))) &&
    lines.some(([, second]) => /^[\p{L}#/<]/u.test(second?.text ?? ''))
  );
}

function languageOf(root: Element): string {
  const code = findFirst(
    root,
    ({ name, attribs }) => name === 'code' && Object.keys(attribs).length > 0,
  );
  for (const node of [code, root, root.parent, root.parent?.parent]) {
    if (!node || !isTag(node)) continue;
    const { attribs } = node;
    const language =
      attribs['data-language'] ?? attribs['data-lang'] ?? LANGUAGE.exec(attribs.class ?? '')?.[1];
    if (language && /^[\w+#-]+$/.test(language) && !/^(default|none|ed|er.*|table)$/.test(language))
      return language;
  }
  return '';
}
