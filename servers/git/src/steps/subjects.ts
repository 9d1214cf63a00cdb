// Words for what a step has changed.
import { listPaths, listRawPaths } from '../git/bytes.ts';
import { namesOf } from '../state/values.ts';
import { type Changes, changesStashes, PARTS, type Part } from './step.ts';

export const shortName = (ref: string): string => ref.replace(/^refs\/\w+\//, '');

export const SUBJECTS: Record<Part, (names: string[]) => string> = {
  refs: (names) => listPaths(names.map(shortName)),
  settings: (names) => `the settings of ${names.map(shortName).join(', ')}`,
  operation: (names) => names.join(),
  index: (names) => `what is staged for ${listRawPaths(names)}`,
  files: listRawPaths,
};

/** Such as "a.txt; what is staged for b.txt; main". */
export function subjectsOf(changes: Partial<Changes>): string {
  const named = PARTS.flatMap((part) => {
    const names = namesOf(changes[part] ?? []);
    return names.length > 0 ? SUBJECTS[part](names) : [];
  });
  const { before, after } = changes;
  if (before && after && changesStashes({ before, after })) named.unshift('the stashes');
  return named.reverse().join('; ');
}
