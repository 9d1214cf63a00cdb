// Highlighters mark a changed line with a class, and leave its sign to the style sheet.
import type { Element } from './dom.ts';

export type Change = '+' | '-';

const ADDED = /(^|[\s_-])(ins|insert(ed|ion)?|add(ed|ition)?)([\s_-]|$)/i;
const REMOVED = /(^|[\s_-])(del|delet(ed?|ion)|removed?)([\s_-]|$)/i;

export function changeOf({ attribs: { class: names = '' } }: Element): Change | undefined {
  return ADDED.test(names) ? '+' : REMOVED.test(names) ? '-' : undefined;
}

/** Whether the text lacks the signs. A `-` alone proves nothing, since it also opens an item in YAML. */
export function lacksSigns(lines: string[], changes: (Change | undefined)[]): boolean {
  if (!changes.includes('+')) return changes.includes('-');
  return changes.some((sign, at) => sign && !lines[at]?.startsWith(sign));
}
