import { type Block, joinBlocks, type Place } from '../views/blocks.ts';
import { Anchors, isBox } from './anchors.ts';
import { isAriaTable, partsOfAriaTable } from './aria-table.ts';
import { codeOf, fencedCode, PREFORMATTED } from './code.ts';
import { type Context, OUTERMOST } from './context.ts';
import { choicesOf, shownValueOf, tickOf } from './controls.ts';
import {
  type ChildNode,
  collapse,
  type Element,
  findAll,
  findFirst,
  HEADINGS,
  hasWords,
  isHidden,
  isTag,
  isText,
  SILENT,
  tags,
  textOf,
} from './dom.ts';
import { markdownDrawing, markdownFrame } from './embeds.ts';
import { formulaOf } from './formulas.ts';
import { childrenNamed, type Row, rowsOf } from './grid.ts';
import { isCodeTable } from './gutters.ts';
import { markdownImage } from './images.ts';
import { followsWords, gapAfter, gapBefore, isBlock, keepsLineEnds } from './layout.ts';
import { codeSpan, Line } from './line.ts';
import { joinItems, LISTS, markersOf, markItem } from './lists.ts';
import { marksIn } from './marks.ts';
import { parseHtml } from './shadow.ts';
import { iconOf, isLayout, markdownTable, textsOf } from './table.ts';

/** Each level indents every line again, so lists, quotes and tables past this depth are flattened. */
const MAX_INDENTS = 12;
const MAX_BOXES = 24;
/** A browser without scripts or plug-ins shows the text in these. */
const EMBEDS = tags('canvas object map');
const UNDRAWN = tags('desc metadata defs symbol');
const FIELDS = tags('input select textarea');
/** Silent to the rest of the code, and written here in a form of their own. */
const NAMED = new Set([...FIELDS, 'svg', 'iframe']);
const AROUND: Record<string, [string, string]> = { q: ['“', '”'], rt: ['(', ')'] };

export interface Rendering {
  /** The address against which links are resolved. */
  base: string;
  /** Elements and loose texts to leave out, with all that is in them. */
  skips?: (node: ChildNode) => boolean;
  /** Also writes the choices of drop-down lists, the text in place of a plug-in and the buttons on code. */
  isComplete?: boolean;
  /** Writes a link as its text alone. */
  hasPlainLinks?: boolean | undefined;
}

/** Turns elements into blocks of Markdown. */
export class MarkdownWriter {
  readonly #rendering: Rendering;
  readonly #line = new Line();
  #blocks: Block[] = [];
  #context: Context = OUTERMOST;
  #anchors = new Anchors();

  constructor(rendering: Rendering) {
    this.#rendering = rendering;
  }

  blocksOf(nodes: ChildNode[]): Block[] {
    this.#visitAll(nodes);
    this.#endLine();
    // Nothing follows these.
    const last = this.#blocks.at(-1);
    for (const { id } of this.#anchors.takeAll()) last?.anchors.push(id);
    return this.#blocks;
  }

  #skips(node: ChildNode): boolean {
    return !this.#context.isWhole && this.#rendering.skips?.(node) === true;
  }

  #visitAll(nodes: ChildNode[]): void {
    for (const node of nodes) {
      if (this.#skips(node)) continue;
      if (isText(node)) this.#text(node.data);
      else if (isTag(node)) this.#visit(node);
    }
  }

  #text(data: string): void {
    const text = this.#context.keepsLineEnds ? data.replace(/[^\n]+/g, collapse) : collapse(data);
    // A soft hyphen is not shown, and would split its word.
    this.#write(text.replaceAll('\u00ad', ''), false);
  }

  #write(text: string, isMarkdown = true): void {
    const isBlank = text === '' || text === ' ' || text === '\n';
    if (!isBlank && !this.#context.isUnseen) this.#anchors.settle();
    this.#line.add(text, this.#context.marks, isMarkdown);
  }

  #visit(element: Element): void {
    const { name } = element;
    const formula = formulaOf(element);
    if (formula === undefined && this.#isSilent(element)) return;
    const startsBlock = formula === undefined && (isBlock(element) || isAriaTable(element));
    if (startsBlock) this.#endLine();
    else this.#line.part(gapBefore(element));

    const outer = this.#context;
    if (startsBlock && outer.boxes.length < MAX_BOXES && isBox(element))
      this.#enter({ boxes: [...outer.boxes, element] });
    this.#anchors.note(element, this.#context.boxes.length, startsBlock);
    const { base, hasPlainLinks } = this.#rendering;
    const marks = marksIn(element, outer.marks, hasPlainLinks ? undefined : base);
    if (marks !== outer.marks) this.#enter({ marks });
    if (keepsLineEnds(element)) this.#enter({ keepsLineEnds: true });
    const isUnseen = !startsBlock && !element.attribs.id && (outer.isUnseen || isHidden(element));
    if (isUnseen !== outer.isUnseen) this.#enter({ isUnseen });
    if (name === 'dt') this.#enter({ isTerm: true });
    if (name === 'dd') this.#enter({ depth: outer.depth + 1 });

    if (formula !== undefined) this.#write(formula);
    else if (NAMED.has(name)) this.#named(element);
    else if (startsBlock) this.#block(element);
    else this.#inline(element);

    if (startsBlock) this.#endLine();
    else this.#line.part(gapAfter(element));
    this.#context = outer;
  }

  #isSilent(element: Element): boolean {
    const { name, attribs } = element;
    if (NAMED.has(name)) return false;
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
    else if (isAriaTable(element) && mayNest) this.#ariaTable(element);
    else if (LISTS.has(name) && mayNest) this.#list(element);
    else if (name === 'li' && mayNest) this.#item(element);
    else if (name === 'table' && mayNest) this.#table(element);
    else if (name === 'blockquote' && mayNest) this.#quote(element);
    else this.#visitAll(children);
  }

  #inline(element: Element): void {
    const { name, children } = element;
    if (name === 'br') this.#write('\n', false);
    else if (name === 'img') this.#write(markdownImage(element, this.#rendering.base));
    else if (Object.hasOwn(AROUND, name)) {
      const [open, close] = AROUND[name] as [string, string];
      this.#text(open);
      this.#visitAll(children);
      this.#text(close);
    } else this.#visitAll(children);
  }

  #named(element: Element): void {
    if (element.name === 'iframe') this.#frame(element);
    else if (element.name !== 'svg') this.#field(element);
    else if (!findFirst(element, ({ name }) => name === 'foreignObject'))
      this.#write(markdownDrawing(element));
    else {
      this.#text(' [Drawing with this text:] ');
      this.#visitAll(element.children);
    }
  }

  #field(field: Element): void {
    const tick = field.name === 'input' && tickOf(field);
    if (tick) this.#write(tick);
    else if (field.name === 'select' && this.#rendering.isComplete) this.#text(choicesOf(field));
    else if (this.#context.isInCell) this.#text(shownValueOf(field));
    else if (!isHidden(field) && (hasWords(field.next) || followsWords(field)))
      this.#text(shownValueOf(field));
  }

  #frame(frame: Element): void {
    const { srcdoc } = frame.attribs;
    if (!srcdoc || this.#context.isInFrame || isHidden(frame))
      this.#write(markdownFrame(frame, this.#rendering.base));
    else {
      this.#enter({ isInFrame: true });
      this.#visitAll(parseHtml(srcdoc).children);
    }
  }

  #heading({ name, children }: Element): void {
    const level = Number(name[1]);
    const text = this.#flat(children, { isInHeading: true })
      .replace(/\s+/g, ' ')
      .replace(/^\*\*([^*]*)\*\*$/, '$1')
      // A link from a heading to its own anchor says nothing.
      .replace(/^\[([^\]]*)\]\([^)#]*#[^)]*\)$/, '$1')
      .replace(/^(\d*)\\(?=[-+.)>|#])/, '$1');
    if (text) this.#add(this.#context.isInCell ? text : `${'#'.repeat(level)} ${text}`, level);
  }

  #code(element: Element): void {
    const inner = findAll(element, ({ name, attribs }) => name === 'button' || 'id' in attribs);
    for (const each of inner) this.#anchors.note(each, this.#context.boxes.length, true);
    if (this.#context.isInCell) this.#add(codeOf(element).replace(/^.*\S/gm, codeSpan));
    else this.#add(fencedCode(element));
    if (this.#rendering.isComplete) this.#visitAll(inner.filter(({ name }) => name === 'button'));
  }

  #list(list: Element): void {
    const markers = markersOf(list);
    const children = list.children
      .filter((child) => isTag(child) || hasWords(child))
      .map((child) => ({
        blocks: this.#inner([child], { markers }),
        isList: isTag(child) && LISTS.has(child.name),
      }));
    this.#addAll(joinItems(children));
  }

  #item(item: Element): void {
    const marker = this.#context.markers?.get(item) ?? '- ';
    // The list has counted this level already.
    const indents = this.#context.indents + (this.#context.markers ? 0 : 1);
    const blocks = this.#inner(item.children, { indents, markers: undefined });
    markItem(marker, blocks);
    this.#addAll(blocks);
  }

  #table(table: Element): void {
    const rows = rowsOf(table);
    if (isCodeTable(rows.map(({ cells }) => cells))) this.#code(table);
    else if (isLayout(rows)) this.#visitAll(table.children);
    else this.#dataTable(rows, childrenNamed(table, 'caption'));
  }

  #ariaTable(table: Element): void {
    const { rows, rest } = partsOfAriaTable(table);
    if (isLayout(rows)) this.#visitAll(table.children);
    else {
      // A cell that was left out would look empty.
      this.#enter({ isWhole: true });
      this.#dataTable(rows, rest);
    }
  }

  #dataTable(rows: Row[], caption: ChildNode[]): void {
    this.#visitAll(caption);
    this.#endLine();
    // A table inside a cell gets one line for each of its rows.
    const lineEnd = this.#context.isInCell ? ' ' : '<br>';
    const texts = textsOf(
      rows,
      (row) => !this.#skips(row) && !this.#skips(row.parent as Element),
      (cell) =>
        this.#flat([cell], { isInCell: true }).replace(/\n+/g, lineEnd) ||
        iconOf(cell, this.#rendering.base),
    );
    for (const { element } of rows) this.#anchors.note(element, this.#context.boxes.length, true);
    this.#add(
      this.#context.isInCell
        ? texts.map((cells) => cells.join('; ')).join('\n')
        : markdownTable(texts),
    );
  }

  /** Renders nodes on their own, to be indented or put in a cell. */
  #inner(nodes: ChildNode[], changes: Partial<Context> = {}): Block[] {
    const [outer, context] = [this.#blocks, this.#context];
    const inner: Block[] = [];
    this.#blocks = inner;
    this.#enter({ indents: context.indents + 1, ...changes });
    this.#visitAll(nodes);
    this.#endLine();
    [this.#blocks, this.#context] = [outer, context];
    return inner;
  }

  /** The same as one text. Its ids pass to the block around it. */
  #flat(nodes: ChildNode[], changes: Partial<Context>): string {
    const anchors = this.#anchors;
    this.#anchors = new Anchors();
    const blocks = this.#inner(nodes, changes);
    for (const { places } of blocks) anchors.adopt(places);
    anchors.adopt(this.#anchors.takeAll());
    this.#anchors = anchors;
    return joinBlocks(blocks);
  }

  #enter(changes: Partial<Context>): void {
    this.#context = { ...this.#context, ...changes };
  }

  #endLine(): void {
    const text = this.#line.take();
    // Menus are often opened by a checkbox that nobody sees.
    if (!text || (text === '[ ]' && this.#context.indents === 0)) return;
    this.#add(text, 0, this.#context.isTerm ? undefined : this.#anchors.takeSettled());
  }

  /** A list is one block, unless something in it can be asked for by name. */
  #addAll(blocks: Block[]): void {
    if (blocks.some(({ level, isTerm, anchors }) => level || isTerm || anchors.length > 0))
      for (const block of blocks) this.#blocks.push(block);
    else this.#add(joinBlocks(blocks), 0, []);
  }

  #quote({ children }: Element): void {
    const blocks = this.#inner(children);
    const places = blocks.flatMap((block) => block.places ?? []);
    this.#add(joinBlocks(blocks).replace(/^(?=.)/gms, '> '), 0, places);
  }

  #add(text: string, level = 0, own?: Place[]): void {
    if (!text) return;
    const { depth, boxes, isTerm } = this.#context;
    const places = own ?? this.#anchors.takeAll();
    const anchors = places.map(({ id }) => id);
    this.#blocks.push({ text, level, anchors, places, depth, boxes, isTerm, isTight: false });
  }
}
