import { type Block, joinBlocks, type Place } from '../views/blocks.ts';
import { Anchors } from './anchors.ts';
import { type Context, OUTERMOST } from './context.ts';
import { type ChildNode, collapse } from './dom.ts';
import { Line } from './line.ts';
import type { Linking } from './urls.ts';

export interface Rendering extends Linking {
  /** Elements and loose texts to leave out, with all that is in them. */
  skips?: (node: ChildNode) => boolean;
  /** Also writes the choices of drop-down lists, the text in place of a plug-in and the buttons on code. */
  isComplete?: boolean;
}

/** The Markdown written so far: the finished blocks, the open line, and the ids that wait for a block. */
export class Output {
  readonly rendering: Rendering;
  /** Writes nodes of any kind here. */
  readonly visitAll: (nodes: ChildNode[]) => void;
  readonly line = new Line();
  blocks: Block[] = [];
  context: Context = OUTERMOST;
  anchors = new Anchors();

  constructor(rendering: Rendering, visitAll: (nodes: ChildNode[]) => void) {
    this.rendering = rendering;
    this.visitAll = visitAll;
  }

  skips(node: ChildNode): boolean {
    return !this.context.isWhole && this.rendering.skips?.(node) === true;
  }

  text(data: string): void {
    const text = this.context.keepsLineEnds ? data.replace(/[^\n]+/g, collapse) : collapse(data);
    // A soft hyphen is not shown, and would split its word.
    this.write(text.replaceAll('\u00ad', ''), false);
  }

  write(text: string, isMarkdown = true): void {
    const isBlank = text === '' || text === ' ' || text === '\n';
    if (!isBlank && !this.context.isUnseen) this.anchors.settle();
    this.line.add(text, this.context.marks, isMarkdown);
  }

  /** Renders nodes on their own, to be indented or put in a cell. */
  inner(nodes: ChildNode[], changes: Partial<Context> = {}): Block[] {
    const [outer, context] = [this.blocks, this.context];
    const inner: Block[] = [];
    this.blocks = inner;
    this.enter({ indents: context.indents + 1, ...changes });
    this.visitAll(nodes);
    this.endLine();
    [this.blocks, this.context] = [outer, context];
    return inner;
  }

  /** The same as one text. Its ids pass to the block around it. */
  flat(nodes: ChildNode[], changes: Partial<Context>): string {
    const anchors = this.anchors;
    this.anchors = new Anchors();
    const blocks = this.inner(nodes, changes);
    for (const { places } of blocks) anchors.adopt(places);
    anchors.adopt(this.anchors.takeAll());
    this.anchors = anchors;
    return joinBlocks(blocks);
  }

  enter(changes: Partial<Context>): void {
    this.context = { ...this.context, ...changes };
  }

  endLine(): void {
    const text = this.line.take();
    // Menus are often opened by a checkbox that nobody sees.
    if (!text || (this.context.indents === 0 && /^\[ \]( \[ \])?$/.test(text))) return;
    this.add(text, 0, this.context.isTerm ? undefined : this.anchors.takeSettled());
  }

  /** A list is one block, unless something in it can be asked for by name. */
  addAll(blocks: Block[]): void {
    if (blocks.some(({ level, isTerm, anchors }) => level || isTerm || anchors.length > 0))
      for (const block of blocks) this.blocks.push(block);
    else this.add(joinBlocks(blocks), 0, []);
  }

  add(text: string, level = 0, own?: Place[]): void {
    if (!text) return;
    const { depth, boxes, isTerm } = this.context;
    const places = own ?? this.anchors.takeAll();
    const anchors = places.map(({ id }) => id);
    this.blocks.push({ text, level, anchors, places, depth, boxes, isTerm, isTight: false });
  }
}
