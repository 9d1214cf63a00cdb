import type { Block } from '../views/blocks.ts';
import { isBox, isEditLink, isPermalink, labelsAnchor } from './anchors.ts';
import { isAriaTable } from './aria-table.ts';
import { isLanguageBadge } from './code.ts';
import { type ChildNode, type Element, isHidden, isTag, isText, SILENT, tags } from './dom.ts';
import { formulaOf } from './formulas.ts';
import { isGutterAfterCode } from './gutters.ts';
import { NAMED, writeInline, writeNamed } from './inlines.ts';
import { gapAfter, gapBefore, isBlock, keepsLineEnds } from './layout.ts';
import { marksIn } from './marks.ts';
import { tieToTitle } from './notes.ts';
import { Output, type Rendering } from './output.ts';
import { writeBlock } from './structures.ts';
import { type Panel, Tabs } from './tabs.ts';
import { isSynonym, questionOf } from './terms.ts';

const MAX_BOXES = 24;
/** A browser without scripts or plug-ins shows the text in these. */
const EMBEDS = tags('canvas object map');
const UNDRAWN = tags('desc metadata defs symbol');

/** Turns elements into blocks of Markdown. */
export class MarkdownWriter {
  readonly #out: Output;
  readonly #tabs = new Tabs();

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
    const panel = startsBlock ? this.#tabs.panelOf(element) : undefined;
    if (startsBlock && outer.boxes.length < MAX_BOXES && (panel || isBox(element)))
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
    else if (panel) this.#writePanel(element, panel);
    else if (startsBlock) writeBlock(out, element);
    else writeInline(out, element);

    if (startsBlock || isLabel) out.endLine();
    else out.line.part(gapAfter(element));
    if (isLabel) for (const block of out.blocks.slice(start)) block.isLabel = true;
    if (startsBlock) tieToTitle(element, out.blocks, start);
    if (place && startsBlock) place.last = out.blocks.at(-1);
    const term = name === 'dt' && out.blocks[start - 1]?.isTerm ? out.blocks[start] : undefined;
    if (term && isSynonym(element)) term.isSynonym = true;
    out.context = outer;
    if (panel?.isLast) out.add('[End of tabs]', 0, []);
  }

  /** A panel is written as the definition of its tab, so that `find` and `section` keep the two together. */
  #writePanel(element: Element, { label }: Panel): void {
    const out = this.#out;
    const { isTerm, depth } = out.context;
    out.enter({ isTerm: true });
    out.text(`${label} (tab)`);
    out.endLine();
    out.enter({ isTerm, depth: depth + 1 });
    const start = out.blocks.length;
    writeBlock(out, element);
    out.endLine();
    if (out.blocks.length === start) out.add('[No text. A script may fill this tab.]');
  }

  #isSilent(element: Element): boolean {
    const { name, attribs } = element;
    if (this.#tabs.isSwitch(element) || isGutterAfterCode(element) || isLanguageBadge(element))
      return true;
    if (NAMED.has(name)) return false;
    if (SILENT.has(name)) return !(this.#out.rendering.isComplete && EMBEDS.has(name));
    if (name === 'a' && attribs.href?.startsWith('#')) return isPermalink(element);
    return UNDRAWN.has(name) || isEditLink(element);
  }
}
