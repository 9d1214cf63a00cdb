import type { Block } from '../views/blocks.ts';
import { isBox, labelsAnchor } from './anchors.ts';
import { isAriaTable } from './aria-table.ts';
import {
  type ChildNode,
  type Element,
  isHidden,
  isTag,
  isText,
  SILENT,
  tags,
  textOf,
} from './dom.ts';
import { formulaOf } from './formulas.ts';
import { NAMED, writeInline, writeNamed } from './inlines.ts';
import { gapAfter, gapBefore, isBlock, keepsLineEnds } from './layout.ts';
import { marksIn } from './marks.ts';
import { Output, type Rendering } from './output.ts';
import { writeBlock } from './structures.ts';
import { isSynonym, questionOf } from './terms.ts';

const MAX_BOXES = 24;
/** A browser without scripts or plug-ins shows the text in these. */
const EMBEDS = tags('canvas object map');
const UNDRAWN = tags('desc metadata defs symbol');

/** Turns elements into blocks of Markdown. */
export class MarkdownWriter {
  readonly #out: Output;

  constructor(rendering: Rendering) {
    this.#out = new Output(rendering, (nodes) => this.#visitAll(nodes));
  }

  blocksOf(nodes: ChildNode[]): Block[] {
    const out = this.#out;
    this.#visitAll(nodes);
    out.endLine();
    // Nothing follows these.
    const last = out.blocks.at(-1);
    for (const { id } of out.anchors.takeAll()) last?.anchors.push(id);
    return out.blocks;
  }

  #visitAll(nodes: ChildNode[]): void {
    const out = this.#out;
    for (const node of nodes) {
      if (out.skips(node)) continue;
      if (isText(node)) out.text(node.data);
      else if (isTag(node)) this.#visit(node);
    }
  }

  #visit(element: Element): void {
    const out = this.#out;
    const { name } = element;
    const formula = formulaOf(element);
    if (formula === undefined && this.#isSilent(element)) return;
    const startsBlock = formula === undefined && (isBlock(element) || isAriaTable(element));
    if (startsBlock) out.endLine();
    else out.line.part(gapBefore(element));

    const outer = out.context;
    if (startsBlock && outer.boxes.length < MAX_BOXES && isBox(element))
      out.enter({ boxes: [...outer.boxes, element] });
    const place = out.anchors.note(element, out.context.boxes.length, startsBlock);
    const marks = marksIn(element, outer.marks, out.rendering);
    if (marks !== outer.marks) out.enter({ marks });
    if (keepsLineEnds(element)) out.enter({ keepsLineEnds: true });
    const isUnseen = !startsBlock && !element.attribs.id && (outer.isUnseen || isHidden(element));
    const isLabel = isUnseen && !outer.isUnseen && labelsAnchor(element);
    if (isLabel) out.endLine();
    if (isUnseen !== outer.isUnseen) out.enter({ isUnseen });
    if (name === 'dt') out.enter({ isTerm: true });
    if (name === 'dd') out.enter({ depth: outer.depth + 1 });
    const question = name === 'details' ? questionOf(element) : undefined;
    if (question) out.enter({ depth: outer.depth + 1, question });
    if (element === outer.question) out.enter({ depth: outer.depth - 1, isTerm: true });
    const start = out.blocks.length;

    if (formula !== undefined) out.write(formula);
    else if (NAMED.has(name)) writeNamed(out, element);
    else if (startsBlock) writeBlock(out, element);
    else writeInline(out, element);

    if (startsBlock || isLabel) out.endLine();
    else out.line.part(gapAfter(element));
    if (isLabel) for (const block of out.blocks.slice(start)) block.isLabel = true;
    if (place && startsBlock) place.last = out.blocks.at(-1);
    const term = name === 'dt' && out.blocks[start - 1]?.isTerm ? out.blocks[start] : undefined;
    if (term && isSynonym(element)) term.isSynonym = true;
    out.context = outer;
  }

  #isSilent(element: Element): boolean {
    const { name, attribs } = element;
    if (NAMED.has(name)) return false;
    if (SILENT.has(name)) return !(this.#out.rendering.isComplete && EMBEDS.has(name));
    // A heading's link to itself.
    if (name === 'a' && attribs.href?.startsWith('#'))
      return /^\s*[#¶§🔗\u200b\p{Co}]\s*$/u.test(textOf(element));
    return UNDRAWN.has(name);
  }
}
