import {
  BLOCKS,
  type Element,
  isTag,
  isText,
  type ParentNode,
  SILENT,
} from '@toolyard/documents/html';
import { type Naming, namingOf } from './naming.ts';

/** What an element holds, in characters. */
export class Measures {
  text = 0;
  linked = 0;
  /** Text in runs long enough to be sentences, links left out. */
  prose = 0;
  links = 0;

  /** It holds a top heading, or the element that the page marks as main. */
  hasTitle = false;
  hasMain = false;
  hasCode = false;
  hasTable = false;
  /** The children that rules may judge. Code is not among them: its classes name tokens, such as comments. */
  readonly inside: Measures[] = [];
  isDropped = false;
  readonly node: ParentNode;
  readonly #knownNames: Map<string, Naming>;
  #named: Naming | undefined;

  constructor(node: ParentNode, knownNames: Map<string, Naming>) {
    this.node = node;
    this.#knownNames = knownNames;
  }

  get named(): Naming {
    this.#named ??= namingOf(this.node as Element, this.#knownNames);
    return this.#named;
  }
}

/** Measures are kept on their node. A Map of every element takes longer to fill than they do to take. */
type Measured = ParentNode & { measures?: Measures };

const SENTENCE_LENGTH = 50;
/** Menus and labels are short runs, but so are lists and tables. */
const SHORT_RUN_WEIGHT = 0.25;
const WIDE = /[\u3040-\u9fff\uac00-\ud7af]/;

export function measuresOf(node: Measured): Measures {
  return node.measures ?? new Measures(node, new Map());
}

export const isDropped = (node: Measured): boolean => node.measures?.isDropped === true;

export function isMain({ name, attribs }: Element): boolean {
  return name === 'main' || attribs.role === 'main' || attribs.itemprop === 'articleBody';
}

/** Measures every element below `root` in one pass, but for those that are never text. */
export function measure(root: ParentNode): void {
  const knownNames = new Map<string, Naming>();

  /** Returns the length of the unlinked text that no block inside has claimed. */
  const visit = (node: Measured, inLink: boolean): number => {
    const own = new Measures(node, knownNames);
    node.measures = own;
    let run = 0;
    for (const child of node.children) {
      if (isText(child)) {
        const length = lengthOf(child.data);
        own.text += length;
        if (inLink) own.linked += length;
        else run += length;
      } else if (isTag(child) && !SILENT.has(child.name)) {
        const isLink = child.name === 'a' && child.attribs.href !== undefined;
        run += visit(child, inLink || isLink);
        const inner = measuresOf(child);
        if (isLink) inner.links++;
        if (child.name !== 'pre' && child.name !== 'code') own.inside.push(inner);

        inner.hasTitle ||= child.name === 'h1' && inner.text > 0;
        inner.hasMain ||= isMain(child);
        inner.hasCode ||= child.name === 'pre';
        inner.hasTable ||= child.name === 'table';
        add(own, inner);
      }
    }
    if (isTag(node) && !BLOCKS.has(node.name)) return run;
    own.prose += run >= SENTENCE_LENGTH ? run : run * SHORT_RUN_WEIGHT;
    return 0;
  };
  visit(root, false);
}

/** A Chinese, Japanese or Korean character says as much as about three letters. */
function lengthOf(data: string): number {
  const text = data.trim();
  const length =
    text.includes('  ') || text.includes('\t') ? text.replace(/\s+/g, ' ').length : text.length;
  return length > 0 && WIDE.test(text) ? length * 3 : length;
}

function add(total: Measures, part: Measures): void {
  total.text += part.text;
  total.linked += part.linked;
  total.prose += part.prose;
  total.links += part.links;

  total.hasTitle ||= part.hasTitle;
  total.hasMain ||= part.hasMain;
  total.hasCode ||= part.hasCode;
  total.hasTable ||= part.hasTable;
}
