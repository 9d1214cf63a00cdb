import { contextFeatures } from './context-features.ts';
import type { Forest } from './forest.ts';
import { Naming } from './naming.ts';
import { likeliestKind, oddsOfKinds, type PageKind } from './page-kind.ts';
import type { Piece } from './pieces.ts';
import { AROUND } from './roles.ts';
import { type Describe, Row } from './rows.ts';
import { shapeFeatures } from './shape-features.ts';
import type { Survey } from './survey.ts';
import { type Lexicon, wordFeatures } from './word-features.ts';

/** The column at which each kind of feature begins, and the width of a row. */
export const COLUMNS = { shape: 0, words: 146, context: 175, end: 219 } as const;
/** Below these log-odds a piece gets no further round. */
const SETTLED = -4.2;
const ODDS_OF_MENUS = -5.5;
const LONGEST_ENTRY = 40;

/** Short links in a site's menus need no judging, unless an unclosed tag put the text there too. */
function withoutMenus({ pieces, prose }: Survey): Piece[] {
  const isAround = ({ box }: Piece): boolean => (box.roles & AROUND) !== 0;
  const around = pieces.reduce((sum, piece) => sum + (isAround(piece) ? piece.prose : 0), 0);
  if (around > prose.total / 2) return pieces;
  return pieces.filter(
    (piece) => !isAround(piece) || piece.linkShare < 1 || piece.size > LONGEST_ENTRY,
  );
}

/**
 * A page's pieces on their way to a score. The first round sees only shape. The second also
 * sees words and how the pieces around were judged.
 */
export class Scoring {
  /** A row of features for each piece. */
  readonly table: Float32Array;
  /** The log-odds that each piece is content. */
  readonly odds: Float32Array;
  /** The pieces that the next round judges. */
  open: Piece[];
  /** Known once the words are added. */
  kind: PageKind = 'unclear';
  readonly #page: Survey;

  constructor(page: Survey) {
    this.#page = page;
    this.table = new Float32Array(page.pieces.length * COLUMNS.end);
    this.odds = new Float32Array(page.pieces.length).fill(ODDS_OF_MENUS);
    this.open = withoutMenus(page);
    this.#write(shapeFeatures(page), COLUMNS.shape, COLUMNS.words);
  }

  get chances(): Float32Array {
    return this.odds.map((odds) => 1 / (1 + Math.exp(-odds)));
  }

  addWords(lexicon: Lexicon): void {
    const naming = new Naming(this.open, lexicon.names);
    const kinds = oddsOfKinds(this.#page.metadata, naming.words, lexicon.kinds);
    this.kind = likeliestKind(kinds);
    const describe = wordFeatures(this.#page, this.open, lexicon, { naming, kinds });
    this.#write(describe, COLUMNS.words, COLUMNS.context);
  }

  addContext(): void {
    this.#write(contextFeatures(this.#page, this.chances), COLUMNS.context, COLUMNS.end);
  }

  judge(forest: Forest): void {
    const { odds, table } = this;
    for (const { index } of this.open) odds[index] = forest.judge(table, index * COLUMNS.end);
    this.open = this.open.filter(({ index }) => (odds[index] as number) > SETTLED);
  }

  #write(describe: Describe, first: number, end: number): void {
    const row = new Row(this.table);
    for (const piece of this.open) {
      const start = piece.index * COLUMNS.end;
      row.at = start + first;
      describe(piece, row);
      if (row.at !== start + end)
        throw new Error(`${row.at - start - first} features do not fill ${end - first} columns.`);
    }
  }
}
