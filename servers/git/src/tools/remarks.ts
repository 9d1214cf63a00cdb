import { explain } from '@toolyard/host';
import { notice, ToolError } from '@toolyard/kit';
import type { Repository } from '../repository/repository.ts';
import { BRANCHES, readRef } from '../state/refs.ts';

/** The arguments that take a revision or a range. */
const REVISIONS = [
  'revision',
  'target',
  'source_branch',
  'upstream',
  'base_branch',
  'contains',
  'not_contains',
];

/** Adds remarks to the answer of some work, or to its error. The work may add to the list. */
export async function withRemarks(remarks: string[], work: () => Promise<string>): Promise<string> {
  const text = (): string => remarks.map((remark) => notice(remark)).join('');
  try {
    return (await work()) + text();
  } catch (cause) {
    const reason = remarks.length > 0 && explain(cause);
    throw reason ? new ToolError(reason + text(), { cause }) : cause;
  }
}

/** Where a tag and a branch share a name, git takes the tag, and warns only on stderr. */
export async function ambiguitiesIn(
  repository: Repository,
  args: Record<string, unknown>,
): Promise<string[]> {
  const names = REVISIONS.flatMap((key) => (typeof args[key] === 'string' ? args[key] : []))
    .flatMap((range) => range.split(':', 1)[0]?.split(/\.{2,3}/, 2) ?? [])
    .map((revision) => revision.replace(/^\^|([~^]|@\{).*/gs, ''))
    .filter((name) => name !== 'HEAD' && /^[^\0\n]+$/.test(name));
  const remarks: string[] = [];
  for (const name of new Set(names)) {
    if (!(await readRef(repository, BRANCHES + name))) continue;
    if (await readRef(repository, `refs/tags/${name}`))
      remarks.push(
        `${name} is both a tag and a branch, and here means the tag. The branch is heads/${name}.`,
      );
  }
  return remarks;
}
