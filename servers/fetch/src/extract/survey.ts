import type { Document } from '@toolyard/documents/html';
import { Layout } from './layout.ts';
import type { Metadata } from './metadata.ts';
import type { Box, Piece } from './pieces.ts';
import { AROUND, Role } from './roles.ts';
import { Groups, type Span, Sums, share } from './sums.ts';

const LONGEST_TITLE = 300;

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
  /** For each piece, the span from the last heading up to the next. */
  readonly sections: Span[] = [];
  /** The piece that is most like the page's title. */
  readonly title: Piece | undefined;
  readonly #title: string;

  constructor(document: Document, metadata: Metadata) {
    super(document);
    this.metadata = metadata;
    this.#title = metadata.title.slice(0, LONGEST_TITLE).toLowerCase();
    let section = { first: 0, end: 0 };
    let best = 0;
    for (const piece of this.pieces) {
      if (piece.level) section = { first: piece.index, end: 0 };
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
