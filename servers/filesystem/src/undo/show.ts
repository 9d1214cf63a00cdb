import { join } from 'node:path';
import type { History } from '@toolyard/history';
import { formatSize, isCredentialPath, statsOf, withForwardSlashes } from '@toolyard/host';
import { plural } from '@toolyard/kit';
import { type Part, partsIn } from '../batch/parts.ts';
import { visitTree } from '../changes/trees.ts';
import { digestOf } from './digest.ts';
import { diffOfFiles } from './file-diff.ts';
import { describeStep, type FileStep, savedIn } from './step.ts';

const MAX_LISTED = 50;
const NOT_KEPT = 'No copy of the new content was kept, and it has since changed or moved.';

/** What a step changed: a diff of text, or the names in a tree. */
export async function showStep(
  { record, folder }: Part,
  history: History<FileStep>,
  signal: AbortSignal,
): Promise<string> {
  const { path } = record;
  const { before, written } = savedIn(folder);
  const names = record.kind === 'create' && record.source ? [path, record.source] : [path];
  if (names.map(withForwardSlashes).some(isCredentialPath))
    return 'A credential file is not shown.';
  const kept = statsOf(written) && written;
  switch (record.kind) {
    case 'replace': {
      const after = kept ?? (await findContent(path, record.after, history, signal));
      return after ? diffOfFiles(before, after) : NOT_KEPT;
    }
    case 'create': {
      const after = kept ?? (await findContent(path, record.after, history, signal));
      return after ? showWhole('+', path, after, signal) : NOT_KEPT;
    }
    case 'append':
      if (!kept) return 'The addition was too large to keep.';
      return (await diffOfFiles(undefined, kept)).replace(/^@@.*/, '@@ at the end @@');
    case 'cut':
    case 'delete':
      if (!statsOf(before)) return 'What was deleted has been put back.';
      return showWhole('-', path, before, signal);
    case 'batch': {
      const shown: string[] = [];
      for (const part of partsIn(folder))
        shown.push(`# ${describeStep(part.record)}`, await showStep(part, history, signal));
      return shown.filter(Boolean).join('\n');
    }
    case 'permanent':
      return 'No copy was kept, so this cannot be shown or undone.';
    default:
      return '';
  }
}

/** What one step left is still at its path, or is what a later step saved. */
async function findContent(
  path: string,
  digest: string,
  history: History<FileStep>,
  signal: AbortSignal,
): Promise<string | undefined> {
  const saved = [...history.steps()]
    .filter(({ record }) => record.path === path)
    .map(({ folder }) => savedIn(folder).before);
  for (const place of [path, ...saved]) {
    if (statsOf(place) && (await digestOf(place, signal)) === digest) return place;
  }
  return undefined;
}

async function showWhole(
  sign: '+' | '-',
  path: string,
  place: string,
  signal: AbortSignal,
): Promise<string> {
  if (statsOf(place)?.isFile())
    return sign === '+' ? diffOfFiles(undefined, place) : diffOfFiles(place, undefined);
  const lines: string[] = [];
  let count = 0;
  await visitTree(place, signal, (relative, stats) => {
    const size = stats.isFile() ? ` (${formatSize(stats.size)})` : '';
    if (++count <= MAX_LISTED) lines.push(`${sign}${join(path, relative)}${size}`);
  });
  if (count > MAX_LISTED) lines.push(`and ${plural(count - MAX_LISTED, 'more name')}`);
  return lines.join('\n');
}
