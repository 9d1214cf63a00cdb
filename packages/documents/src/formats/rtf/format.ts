// The control words that change how text, paragraphs and rows are read.
import { changeBy, type TextStyle } from '../../markdown/spans.ts';
import type { CellShape } from '../word/story.ts';
import type { Word } from './groups.ts';

/** Both last to the end of their group. */
export interface Format {
  text: TextStyle & {
    font?: number;
    isHidden?: boolean;
    isDeleted?: boolean;
    isInserted?: boolean;
    deleter?: number;
    inserter?: number;
  };
  paragraph: { style?: number; outline?: number; level?: number; depth?: number };
}

const SWITCHES = new Map(
  Object.entries({
    b: 'bold',
    i: 'italic',
    strike: 'strike',
    striked: 'strike',
    v: 'isHidden',
    deleted: 'isDeleted',
    revised: 'isInserted',
  } as const),
);

export function applyWord(format: Format, { word, value }: Word): void {
  const { text, paragraph } = format;
  const property = SWITCHES.get(word);
  if (property) text[property] = value !== 0;
  else if (word === 'plain') format.text = {};
  else if (word === 'pard') format.paragraph = {};
  else if (word === 'f') text.font = value;
  else if (word === 'super' || word === 'sub') text.script = value === 0 ? undefined : word;
  else if (word === 'nosupersub') text.script = undefined;
  else if (word === 'revauthdel') text.deleter = value;
  else if (word === 'revauth') text.inserter = value;
  else if (word === 's') paragraph.style = value;
  else if (word === 'outlinelevel') paragraph.outline = value;
  else if (word === 'ilvl') paragraph.level = value;
  else if (word === 'intbl') paragraph.depth ||= 1;
  else if (word === 'itap') paragraph.depth = value;
}

export function statusOf({ text }: Format, authors: string[]): string | undefined {
  if (text.isDeleted) return changeBy('deleted', authors[text.deleter ?? -1]);
  if (text.isHidden) return 'hidden';
  return text.isInserted ? changeBy('inserted', authors[text.inserter ?? -1]) : undefined;
}

/** The cells of a row, which hold until the next row is defined. */
export class RowDefinition {
  shapes: CellShape[] = [];
  #next: CellShape = { left: 0, continuesAbove: false };

  apply({ word, value = 0 }: Word): void {
    if (word === 'trowd') {
      this.shapes = [];
      this.#next = { left: 0, continuesAbove: false };
    } else if (word === 'clvmrg') this.#next.continuesAbove = true;
    else if (word === 'cellx') {
      this.shapes.push(this.#next);
      this.#next = { left: value, continuesAbove: false };
    }
  }
}
