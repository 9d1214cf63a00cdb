import type { Element } from './dom.ts';
import type { Mark } from './marks.ts';

/** What the elements around a node mean for it. */
export interface Context {
  marks: readonly Mark[];
  indents: number;
  /** How many definitions it lies in. */
  depth: number;
  boxes: readonly Element[];
  /** Nothing in it is skipped. */
  isWhole: boolean;
  isTerm: boolean;
  /** The `summary` that is the term of the definition around it. */
  question: Element | undefined;
  /** Hidden text in a line, which no anchor before it means. */
  isUnseen: boolean;
  isInCell: boolean;
  isInFrame: boolean;
  isInHeading: boolean;
  keepsLineEnds: boolean;
  markers: Map<Element, string> | undefined;
}

/** Every field is set, since objects of one shape are quicker to copy. */
export const OUTERMOST: Context = {
  marks: [],
  indents: 0,
  depth: 0,
  boxes: [],
  isWhole: false,
  isTerm: false,
  question: undefined,
  isUnseen: false,
  isInCell: false,
  isInFrame: false,
  isInHeading: false,
  keepsLineEnds: false,
  markers: undefined,
};
