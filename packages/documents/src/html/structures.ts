// The blocks that Markdown has a form for: headings, code, lists, tables and quotations.
import { joinBlocks } from '../views/blocks.ts';
import { isAriaTable, partsOfAriaTable } from './aria-table.ts';
import { codeOf, fenced, fencedCode, PREFORMATTED } from './code.ts';
import { codeCellsOf, codeLinesOf, textOfCodeLine } from './code-lines.ts';
import { type ChildNode, type Element, findAll, HEADINGS, hasWords, isTag } from './dom.ts';
import { childrenNamed, type Row, rowsOf } from './grid.ts';
import { isCodeTable } from './gutters.ts';
import { iconNamer } from './icons.ts';
import { codeSpan } from './line.ts';
import { isReply, joinItems, LISTS, markersOf, markItem } from './lists.ts';
import type { Output } from './output.ts';
import { countHeaderRows, hasColumnsOfLines, isLayout, markdownTable, textsOf } from './table.ts';

/** Each level indents every line again, so lists, quotes and tables past this depth are flattened. */
const MAX_INDENTS = 12;

export function writeBlock(out: Output, element: Element): void {
  const { name } = element;
  const mayNest = out.context.indents < MAX_INDENTS;
  if (HEADINGS.has(name) && !out.context.isInHeading) writeHeading(out, element);
  else if (PREFORMATTED.has(name)) writeCode(out, element);
  else if (isAriaTable(element) && mayNest) writeAriaTable(out, element);
  else if (LISTS.has(name) && mayNest) writeList(out, element);
  else if ((name === 'li' || isReply(element)) && mayNest) writeItem(out, element);
  else if (name === 'table' && mayNest) writeTable(out, element);
  else if (name === 'blockquote' && mayNest) writeQuote(out, element);
  else writeContainer(out, element);
}

function writeContainer(out: Output, element: Element): void {
  const lines = out.context.isInCell || out.context.isInHeading ? undefined : codeLinesOf(element);
  if (lines) writeCodeLines(out, lines);
  else out.visitAll(element.children);
}

function writeCodeLines(out: Output, lines: Element[]): void {
  const texts = lines.map((line) => {
    const text = textOfCodeLine(line);
    for (const each of [line, ...findAll(line, ({ attribs }) => 'id' in attribs)]) {
      const place = out.anchors.note(each, out.context.boxes.length, true);
      if (place) place.line = fenced(text);
    }
    return text;
  });
  out.add(fenced(texts.join('\n')));
}

function writeHeading(out: Output, { name, children }: Element): void {
  const level = Number(name[1]);
  const text = out
    .flat(children, { isInHeading: true })
    .replace(/\s+/g, ' ')
    .replace(/^\*\*([^*]*)\*\*$/, '$1')
    // A link from a heading to its own anchor says nothing.
    .replace(/^\[([^\]]*)\]\([^)#]*#[^)]*\)$/, '$1')
    .replace(/^(\d*)\\(?=[-+.)>|#])/, '$1');
  if (text) out.add(out.context.isInCell ? text : `${'#'.repeat(level)} ${text}`, level);
}

function writeCode(out: Output, element: Element): void {
  const inner = findAll(element, ({ name, attribs }) => name === 'button' || 'id' in attribs);
  for (const each of inner) out.anchors.note(each, out.context.boxes.length, true);
  if (out.context.isInCell) out.add(codeOf(element).replace(/^.*\S/gm, codeSpan));
  else out.add(fencedCode(element));
  if (out.rendering.isComplete) out.visitAll(inner.filter(({ name }) => name === 'button'));
}

function writeList(out: Output, list: Element): void {
  const markers = markersOf(list);
  const children = list.children
    .filter((child) => isTag(child) || hasWords(child))
    .map((child) => ({
      blocks: out.inner([child], { markers }),
      isList: isTag(child) && LISTS.has(child.name),
    }));
  out.addAll(joinItems(children));
}

function writeItem(out: Output, item: Element): void {
  const marker = out.context.markers?.get(item) ?? '- ';
  // The list has counted this level already.
  const indents = out.context.indents + (out.context.markers ? 0 : 1);
  const blocks = out.inner(item.children, { indents, markers: undefined });
  markItem(marker, blocks);
  out.addAll(blocks);
}

function writeTable(out: Output, table: Element): void {
  const rows = rowsOf(table);
  const [title, code, other] = rows;
  if (isCodeTable(rows.map(({ cells }) => cells))) writeCode(out, table);
  else if (title?.cells.length === 1 && code && !other && isCodeTable([code.cells])) {
    out.visitAll(title.cells);
    writeCode(out, code.element);
  } else if (isLayout(rows)) {
    if (hasColumnsOfLines(rows))
      out.add(
        '[The code below stands in columns, given one after another. Which lines stand side by side is not shown.]',
        0,
        [],
      );
    out.visitAll(table.children);
  } else writeDataTable(out, rows, childrenNamed(table, 'caption'));
}

function writeAriaTable(out: Output, table: Element): void {
  const { rows, rest } = partsOfAriaTable(table);
  if (isLayout(rows)) out.visitAll(table.children);
  else {
    // A cell that was left out would look empty.
    out.enter({ isWhole: true });
    writeDataTable(out, rows, rest);
  }
}

function writeDataTable(out: Output, rows: Row[], caption: ChildNode[]): void {
  out.visitAll(caption);
  out.endLine();
  // A table inside a cell gets one line for each of its rows.
  const lineEnd = out.context.isInCell ? ' ' : '<br>';
  const iconOf = iconNamer(out.rendering.base);
  const codeCells = codeCellsOf(rows);
  const textOfCell = (cell: Element): string =>
    codeCells.has(cell)
      ? textOfCodeLine(cell).replace(/^.*\S/gm, codeSpan)
      : out.flat([cell], { isInCell: true });
  const texts = textsOf(
    rows,
    (row) => !out.skips(row) && !out.skips(row.parent as Element),
    // A style sheet shows a diff's sign from its attribute.
    (cell) =>
      textOfCell(cell).replace(/\n+/g, lineEnd) || cell.attribs['data-marker'] || iconOf(cell),
  );
  for (const cell of codeCells)
    for (const each of [cell, ...findAll(cell, ({ attribs }) => 'id' in attribs)])
      out.anchors.note(each, out.context.boxes.length, true);
  for (const { element } of rows) out.anchors.note(element, out.context.boxes.length, true);
  out.add(
    out.context.isInCell ? texts.map((cells) => cells.join('; ')).join('\n') : markdownTable(texts),
  );
  const table = out.blocks.at(-1);
  if (table && texts.length > 0 && !out.context.isInCell) table.headerRows = countHeaderRows(rows);
}

function writeQuote(out: Output, { children }: Element): void {
  const blocks = out.inner(children);
  const places = blocks.flatMap((block) => block.places ?? []);
  out.add(joinBlocks(blocks).replace(/^(?=.)/gms, '> '), 0, places);
}
