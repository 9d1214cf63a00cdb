import type { Element } from './dom.ts';
import { type Linking, targetOf } from './urls.ts';

export type Mark =
  | { kind: 'strong' | 'emphasis' | 'struck' | 'code' | 'sup' | 'sub' }
  /** A link around several blocks is written once. */
  | { kind: 'link'; url: string; isWritten: boolean };

const MAX_MARKS = 12;
const STRUCK: Mark = { kind: 'struck' };
const SUP: Mark = { kind: 'sup' };
const SUB: Mark = { kind: 'sub' };
const NAMED: [Mark, string[]][] = [
  [{ kind: 'strong' }, ['b', 'strong']],
  [{ kind: 'emphasis' }, ['em', 'i']],
  [{ kind: 'code' }, ['code', 'kbd', 'tt']],
  [STRUCK, ['del', 's', 'strike']],
  [SUP, ['sup']],
  [SUB, ['sub']],
];
const BY_NAME = new Map(NAMED.flatMap(([mark, names]) => names.map((name) => [name, mark])));
const BY_STYLE: [Mark, RegExp][] = [
  [STRUCK, /text-decoration(-line)?\s*:[\w\s]{0,40}line-through/i],
  [SUP, /vertical-align\s*:\s*super/i],
  [SUB, /vertical-align\s*:\s*sub\b/i],
];

/** The marks that hold inside an element, given those around it. */
export function marksIn(
  element: Element,
  outer: readonly Mark[],
  linking: Linking,
): readonly Mark[] {
  const { name, attribs } = element;
  const url = name === 'a' ? targetOf(attribs.href, linking) : undefined;
  const named: Mark | undefined = url ? { kind: 'link', url, isWritten: false } : BY_NAME.get(name);
  const marks = withMark(outer, named);
  const { style } = attribs;
  const styled = style ? BY_STYLE.find(([, pattern]) => pattern.test(style))?.[0] : undefined;
  return styled === named ? marks : withMark(marks, styled);
}

function withMark(marks: readonly Mark[], mark: Mark | undefined): readonly Mark[] {
  if (!mark || marks.length >= MAX_MARKS) return marks;
  if (mark === SUP || mark === SUB) return [...marks, mark];
  // In code every sign is literal, so only those that change the meaning are worth writing.
  const isIdle = marks.some(
    ({ kind }) => kind === mark.kind || (kind === 'code' && mark !== STRUCK),
  );
  return isIdle ? marks : [...marks, mark];
}
