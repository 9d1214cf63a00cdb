import type { Document, Element, ParentNode } from '@toolyard/documents/html';
import { type Measures, measure, measuresOf } from './measure.ts';

/** The part of a page that is still in the running: a root, less the elements dropped from it. */
export class Selection {
  readonly document: Document;
  readonly isDiscussion: boolean;
  root: ParentNode;
  /** Paragraphs before the root that belong to it. */
  lead: Element[] = [];

  constructor(document: Document, isDiscussion: boolean) {
    this.document = document;
    this.isDiscussion = isDiscussion;
    this.root = document;
    measure(document);
  }

  of(node: ParentNode): Measures {
    return measuresOf(node);
  }

  /** Visits what is left. Returning false skips what is inside an element. */
  walk(visit: (element: Element, facts: Measures) => boolean, parent = this.of(this.root)): void {
    for (const facts of parent.inside) {
      if (!facts.isDropped && visit(facts.node as Element, facts)) this.walk(visit, facts);
    }
  }

  /** The outermost elements that a rule picks. The page's main element is never in one. */
  find(isPicked: (element: Element, facts: Measures) => boolean): Element[] {
    const found: Element[] = [];
    this.walk((element, facts) => {
      if (
        !isPicked(element, facts) ||
        facts.hasMain ||
        element.name === 'body' ||
        element.name === 'html'
      )
        return true;
      found.push(element);
      return false;
    });
    return found;
  }

  proseOf(elements: Element[]): number {
    return elements.reduce((sum, element) => sum + this.of(element).prose, 0);
  }

  drop(elements: Element[]): void {
    for (const element of elements) {
      const part = this.of(element);
      if (part.isDropped) continue;
      part.isDropped = true;
      for (let above = element.parent; above; above = above.parent) {
        const total = this.of(above);
        total.text -= part.text;
        total.linked -= part.linked;
        total.prose -= part.prose;
        total.links -= part.links;
        if (total.isDropped) break;
      }
    }
  }

  /**
   * Drops what a rule picks, but for any kind of element that holds over `share` of the prose.
   * Whatever that is called, it is the content. The rule is then tried inside it.
   */
  dropMinor(share: number, isPicked: (element: Element, facts: Measures) => boolean): void {
    const limit = this.of(this.root).prose * share;
    const picked = this.find((element, facts) => facts.prose <= limit && isPicked(element, facts));
    const proseByKind = new Map<string, number>();
    for (const element of picked)
      proseByKind.set(
        kindOf(element),
        (proseByKind.get(kindOf(element)) ?? 0) + this.of(element).prose,
      );
    this.drop(picked.filter((element) => (proseByKind.get(kindOf(element)) ?? 0) <= limit));
  }
}

/** Posts of a thread, or cards of a listing, are of one kind. */
export function kindOf({ name, attribs }: Element): string {
  return `${name} ${attribs.class?.trim().split(' ', 1)[0]}`;
}
