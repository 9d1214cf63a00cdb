import type { Document } from '@toolyard/documents/html';
import { Layout } from './layout.ts';
import type { Metadata } from './metadata.ts';
import type { Box, Piece } from './pieces.ts';
import { AROUND, Role } from './roles.ts';
import { Groups, type Span, Sums, share } from './sums.ts';

const LONGEST_TITLE = 300;
const LEAST_STORY = 200;
const MOST_BESIDE_HEADING = 3;

/** The span from a heading up to the next. */
export interface Section extends Span {
  /** The first section of a page has none. */
  heading: Piece | undefined;
  /** The section of the last higher heading. */
  outer: Section | undefined;
  /** Where it ends with its subsections: at a heading as high, or with the box that it opens. */
  reach: number;
}

/** A page's pieces, with what every later step asks about them. */
export class Survey extends Layout {
  readonly metadata: Metadata;
  readonly size: Sums = new Sums(this.pieces, ({ size }) => size);
  readonly linked: Sums = new Sums(this.pieces, (piece) => piece.size * piece.linkShare);
  readonly prose: Sums = new Sums(this.pieces, ({ prose }) => prose);
  readonly headings: Sums = new Sums(this.pieces, ({ level }) => +(level > 0));
  readonly byPath: Groups = new Groups(this.pieces, ({ box }) => box.path);
  readonly byText: Groups = new Groups(this.pieces, ({ text }) => text);
  readonly byFlow: Groups = new Groups(this.pieces, ({ box }) => box.flow);
  readonly byClass: Groups = new Groups(
    this.pieces,
    ({ box }) => box.flow.element?.attribs.class || box.flow.path,
  );
  /** Pieces that fill the same slot of a template, as the prices of a listing do. */
  readonly byTemplate: Groups = new Groups(
    this.pieces,
    ({ index, box }) => box.path ^ (this.byClass.leaders[index] as number),
  );
  /** The section of each piece. */
  readonly sections: Section[] = [];
  /** The piece that is most like the page's title. */
  readonly title: Piece | undefined;
  /** The innermost box around the title that has some text. */
  readonly story: Box | undefined;
  readonly #title: string;

  constructor(document: Document, metadata: Metadata) {
    super(document);
    this.metadata = metadata;
    this.#title = metadata.title.slice(0, LONGEST_TITLE).toLowerCase();
    let section: Section = { first: 0, end: 0, heading: undefined, outer: undefined, reach: 0 };
    let best = 0;
    for (const piece of this.pieces) {
      if (piece.level) section = sectionAfter(section, piece);
      section.end = piece.index + 1;
      this.sections.push(section);
      if (!piece.level) continue;
      const claim =
        this.titleShare(piece) * 2 +
        (piece.level === 1 ? 1 : 0) -
        (piece.box.roles & (AROUND | Role.aside) ? 0.5 : 0) -
        piece.linkShare / 2;
      if (claim > best) [this.title, best] = [piece, claim];
    }
    this.story = this.title?.box;
    while (this.story && this.prose.in(this.story) < LEAST_STORY) this.story = this.story.parent;
  }

  /** How much of the page's title a piece is, if it is part of that. */
  titleShare({ text }: Piece): number {
    const title = this.#title;
    return text.length <= title.length && title.includes(text.toLowerCase())
      ? share(text.length, title.length)
      : 0;
  }

  /** The innermost box of several pieces that holds over `part` of some amount. `part` is a half or more. */
  holderOf(amount: Sums, part: number): Box {
    const least = amount.total * part;
    return (
      this.boxes.findLast((box) => box.end - box.first > 1 && amount.in(box) > least) ?? this.root
    );
  }

  /** For each piece, the innermost box that it shares with a given one. */
  sharedWith(anchor: Piece | undefined): Box[] {
    const shared = new Array<Box>(this.pieces.length).fill(this.root);
    let inner: Span | undefined;
    for (let box = anchor?.box; box; box = box.parent) {
      shared.fill(box, box.first, inner?.first ?? box.end);
      if (inner) shared.fill(box, inner.end, box.end);
      inner = box;
    }
    return shared;
  }
}

function sectionAfter(last: Section, heading: Piece): Section {
  const { index, level, box } = heading;
  let outer: Section | undefined = last;
  for (; outer && (outer.heading?.level ?? 0) >= level; outer = outer.outer)
    outer.reach = Math.min(outer.reach, index);
  // A heading often shares a small box with a subtitle or a link.
  const around = box.wider.end - index > MOST_BESIDE_HEADING ? box.wider : box.wider.wider;
  return { first: index, end: 0, heading, outer, reach: around.end };
}
