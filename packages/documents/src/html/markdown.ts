import type { Block } from '../views/blocks.ts';
import { codeOf, fencedCode, PREFORMATTED } from './code.ts';
import { choicesOf, shownValueOf, tickOf } from './controls.ts';
import {
  type ChildNode,
  collapse,
  type Element,
  findAll,
  HEADINGS,
  hasWords,
  isTag,
  isText,
  SILENT,
  tags,
  textOf,
} from './dom.ts';
import { formulaOf } from './formulas.ts';
import { childrenNamed, type Row, rowsOf } from './grid.ts';
import { isCodeTable } from './gutters.ts';
import { markdownImage } from './images.ts';
import { gapAfter, gapBefore, isBlock, keepsLineEnds } from './layout.ts';
import { codeSpan, Line } from './line.ts';
import { indented, joinTightly, LISTS, markersOf } from './lists.ts';
import { type Mark, marksIn } from './marks.ts';
import { isLayout, markdownTable, textsOf } from './table.ts';

/** Each level indents every line again, so lists, quotes and tables past this depth are flattened. */
const MAX_INDENTS = 12;
/** A browser without scripts or plug-ins shows the text in these. */
const EMBEDS = tags('svg canvas object map');
const UNDRAWN = tags('desc metadata defs symbol');
const FIELDS = tags('input select textarea');
const AROUND: Record<string, [string, string]> = { q: ['“', '”'], rt: ['(', ')'] };

export interface Rendering {
  /** The address against which links are resolved. */
  base: string;
  /** Elements and loose texts to leave out, with all that is in them. */
  skips?: (node: ChildNode) => boolean;
  /** Also writes the choices of drop-down lists, the labels in drawings and the buttons on code. */
  isComplete?: boolean;
}

/** What the elements around a node mean for it. */
interface Context {
  marks: readonly Mark[];
  indents: number;
  /** How many definitions it lies in. */
  depth: number;
  isTerm?: boolean;
  isInCell?: boolean;
  isInHeading?: boolean;
  keepsLineEnds?: boolean;
  markers?: Map<Element, string> | undefined;
}

/** Turns elements into blocks of Markdown. */
export class MarkdownWriter {
  readonly #rendering: Rendering;
  readonly #line = new Line();
  #blocks: Block[] = [];
  #context: Context = { marks: [], indents: 0, depth: 0 };
  /** The ids that the next block answers to. */
  #anchors: string[] = [];

  constructor(rendering: Rendering) {
    this.#rendering = rendering;
  }

  blocksOf(nodes: ChildNode[]): Block[] {
    this.#visitAll(nodes);
    this.#endLine();
    return this.#blocks;
  }

  #visitAll(nodes: ChildNode[]): void {
    for (const node of nodes) {
      if (this.#rendering.skips?.(node)) continue;
      if (isText(node)) this.#text(node.data);
      else if (isTag(node)) this.#visit(node);
    }
  }

  #text(data: string): void {
    const text = this.#context.keepsLineEnds ? data.replace(/[^\n]+/g, collapse) : collapse(data);
    // A soft hyphen is not shown, and would split its word.
    this.#line.add(text.replaceAll('\u00ad', ''), this.#context.marks);
  }

  #visit(element: Element): void {
    const { name, attribs } = element;
    const formula = formulaOf(element);
    if (formula === undefined && this.#isSilent(element)) return;
    const startsBlock = formula === undefined && isBlock(element);
    if (startsBlock) this.#endLine();
    else this.#line.part(gapBefore(element));
    const anchor = attribs.id ?? (name === 'a' ? attribs.name : undefined);
    if (anchor) this.#anchors.push(anchor);

    const outer = this.#context;
    const marks = marksIn(element, outer.marks, this.#rendering.base);
    if (marks !== outer.marks) this.#enter({ marks });
    if (keepsLineEnds(element)) this.#enter({ keepsLineEnds: true });
    if (name === 'dt') this.#enter({ isTerm: true });
    if (name === 'dd') this.#enter({ depth: outer.depth + 1 });

    if (formula !== undefined) this.#line.add(formula, marks, true);
    else if (startsBlock) this.#block(element);
    else this.#inline(element);

    if (startsBlock) this.#endLine();
    else this.#line.part(gapAfter(element));
    this.#context = outer;
  }

  #isSilent(element: Element): boolean {
    const { name, attribs } = element;
    if (FIELDS.has(name)) return false;
    if (SILENT.has(name)) return !(this.#rendering.isComplete && EMBEDS.has(name));
    // A heading's link to itself.
    if (name === 'a' && attribs.href?.startsWith('#'))
      return /^\s*[#¶§🔗\u200b]\s*$/u.test(textOf(element));
    return UNDRAWN.has(name);
  }

  #block(element: Element): void {
    const { name, children } = element;
    const mayNest = this.#context.indents < MAX_INDENTS;
    if (HEADINGS.has(name) && !this.#context.isInHeading) this.#heading(element);
    else if (PREFORMATTED.has(name)) this.#code(element);
    else if (LISTS.has(name) && mayNest) this.#list(element);
    else if (name === 'li' && mayNest) this.#item(element);
    else if (name === 'table' && mayNest) this.#table(element);
    else if (name === 'blockquote' && mayNest)
      this.#add(
        this.#inner(children)
          .join('\n\n')
          .replace(/^(?=.)/gms, '> '),
      );
    else this.#visitAll(children);
  }

  #inline(element: Element): void {
    const { name, children } = element;
    const { marks, isInCell } = this.#context;
    if (name === 'br') this.#line.add('\n', marks);
    else if (name === 'img')
      this.#line.add(markdownImage(element, this.#rendering.base), marks, true);
    else if (name === 'select' && this.#rendering.isComplete) this.#text(choicesOf(element));
    else if (FIELDS.has(name)) {
      const tick = name === 'input' && tickOf(element);
      if (tick) this.#line.add(tick, marks, true);
      else if (isInCell) this.#text(shownValueOf(element));
    } else if (Object.hasOwn(AROUND, name)) {
      const [open, close] = AROUND[name] as [string, string];
      this.#text(open);
      this.#visitAll(children);
      this.#text(close);
    } else this.#visitAll(children);
  }

  #heading({ name, children }: Element): void {
    const level = Number(name[1]);
    const text = this.#inner(children, { isInHeading: true })
      .join(' ')
      .replace(/\s+/g, ' ')
      .replace(/^\*\*([^*]*)\*\*$/, '$1')
      // A link from a heading to its own anchor says nothing.
      .replace(/^\[([^\]]*)\]\([^)#]*#[^)]*\)$/, '$1')
      .replace(/^(\d*)\\(?=[-+.)>|#])/, '$1');
    if (text) this.#add(this.#context.isInCell ? text : `${'#'.repeat(level)} ${text}`, level);
  }

  #code(element: Element): void {
    const inner = findAll(element, ({ name, attribs }) => name === 'button' || 'id' in attribs);
    for (const { attribs } of inner) if (attribs.id) this.#anchors.push(attribs.id);
    if (this.#context.isInCell) this.#add(codeOf(element).replace(/^.*\S/gm, codeSpan));
    else this.#add(fencedCode(element));
    if (this.#rendering.isComplete) this.#visitAll(inner.filter(({ name }) => name === 'button'));
  }

  #list(list: Element): void {
    const markers = markersOf(list);
    // What stands between items, such as a list nested without an `li`, belongs to the item above.
    let indent = '';
    const lines = list.children.flatMap((child) => {
      if (!isTag(child) && !hasWords(child)) return [];
      const text = this.#inner([child], { markers }).join('\n');
      const isItem = isTag(child) && !LISTS.has(child.name) && /^(- |\d+\. )/.exec(text);
      if (isItem) indent = ' '.repeat(isItem[0].length);
      return text ? (isItem ? text : indented(indent, text)) : [];
    });
    this.#add(lines.join('\n'));
  }

  #item(item: Element): void {
    const marker = this.#context.markers?.get(item) ?? '- ';
    // The list has counted this level already.
    const indents = this.#context.indents + (this.#context.markers ? 0 : 1);
    const text = joinTightly(this.#inner(item.children, { indents, markers: undefined }));
    if (text) this.#add(indented(marker, text));
  }

  #table(table: Element): void {
    const rows = rowsOf(table);
    if (isCodeTable(rows.map(({ cells }) => cells))) this.#code(table);
    else if (isLayout(rows)) this.#visitAll(table.children);
    else this.#dataTable(table, rows);
  }

  #dataTable(table: Element, rows: Row[]): void {
    this.#visitAll(childrenNamed(table, 'caption'));
    const { skips } = this.#rendering;
    // A table inside a cell gets one line for each of its rows.
    const lineEnd = this.#context.isInCell ? ' ' : '<br>';
    const texts = textsOf(
      rows,
      (row) => !skips?.(row) && !skips?.(row.parent as Element),
      (cell) => this.#inner([cell], { isInCell: true }).join('\n').replace(/\n+/g, lineEnd),
    );
    for (const { element } of rows) if (element.attribs.id) this.#anchors.push(element.attribs.id);
    this.#add(
      this.#context.isInCell
        ? texts.map((cells) => cells.join('; ')).join('\n')
        : markdownTable(texts),
    );
  }

  /** Renders nodes on their own, to be indented or put in a cell. Their ids pass to the block around them. */
  #inner(nodes: ChildNode[], changes: Partial<Context> = {}): string[] {
    const [blocks, anchors, context] = [this.#blocks, this.#anchors, this.#context];
    [this.#blocks, this.#anchors] = [[], []];
    this.#enter({ indents: context.indents + 1, ...changes });
    const inner = this.blocksOf(nodes);
    for (const block of inner) for (const anchor of block.anchors) anchors.push(anchor);
    for (const anchor of this.#anchors) anchors.push(anchor);
    [this.#blocks, this.#anchors, this.#context] = [blocks, anchors, context];
    return inner.map(({ text }) => text);
  }

  #enter(changes: Partial<Context>): void {
    this.#context = { ...this.#context, ...changes };
  }

  #endLine(): void {
    const text = this.#line.take();
    // Menus are often opened by a checkbox that nobody sees.
    if (text !== '[ ]' || this.#context.indents > 0) this.#add(text);
  }

  #add(text: string, level = 0): void {
    if (!text) return;
    const { depth, isTerm = false } = this.#context;
    this.#blocks.push({ text, level, anchors: this.#anchors, depth, isTerm });
    this.#anchors = [];
  }
}
