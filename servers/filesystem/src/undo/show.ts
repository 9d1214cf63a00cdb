import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { History, Step } from '@toolyard/history';
import { formatSize, isCredentialPath, onDisk, statsOf, withForwardSlashes } from '@toolyard/host';
import { plural } from '@toolyard/kit';
import { createPatch } from 'diff';
import { visitTree } from '../changes/trees.ts';
import { digestOf } from './digest.ts';
import { type FileStep, savedIn } from './step.ts';

const MAX_DIFF_BYTES = 4 * 1024 * 1024;
const MAX_DIFF_MS = 2000;
const MAX_LISTED = 50;
const NOT_KEPT = 'The content was not kept, and the file has changed since.';

/** What a step changed: a diff of text, or the names in a tree. */
export async function showStep(
  { record, folder }: Step<FileStep>,
  history: History<FileStep>,
  signal: AbortSignal,
): Promise<string> {
  const { path } = record;
  const { before, written } = savedIn(folder);
  if (isCredentialPath(withForwardSlashes(path))) return 'A credential file is not shown.';
  const kept = statsOf(written) && written;
  switch (record.kind) {
    case 'replace': {
      const after = kept ?? (await findContent(path, record.after, history, signal));
      return after ? diffOfFiles(path, before, after) : NOT_KEPT;
    }
    case 'create': {
      const after = kept ?? (await findContent(path, record.after, history, signal));
      return after ? showWhole('+', path, after, signal) : NOT_KEPT;
    }
    case 'append':
      return kept ? diffOfFiles(path, undefined, kept) : 'The addition was too large to keep.';
    case 'cut':
    case 'delete':
      if (!statsOf(before)) return 'What was deleted has been put back.';
      return showWhole('-', path, before, signal);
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
    return sign === '+' ? diffOfFiles(path, undefined, place) : diffOfFiles(path, place, undefined);
  const lines: string[] = [];
  let count = 0;
  await visitTree(place, signal, (relative, stats) => {
    const size = stats.isFile() ? ` (${formatSize(stats.size)})` : '';
    if (++count <= MAX_LISTED) lines.push(`${sign}${join(path, relative)}${size}`);
  });
  if (count > MAX_LISTED) lines.push(`and ${plural(count - MAX_LISTED, 'more name')}`);
  return lines.join('\n');
}

function diffOfFiles(path: string, from: string | undefined, to: string | undefined): string {
  const [oldSize = 0, newSize = 0] = [from, to].map((file) => (file && statsOf(file)?.size) || 0);
  const sizes = `${formatSize(oldSize)} before, and ${formatSize(newSize)} after`;
  if (Math.max(oldSize, newSize) > MAX_DIFF_BYTES) return `Too large for a diff: ${sizes}.`;
  const [before = '', after = ''] = [from, to].map(
    (file) => file && readFileSync(onDisk(file), 'utf8'),
  );
  if (before.includes('\0') || after.includes('\0')) return `Binary content: ${sizes}.`;
  const patch = createPatch(path, before, after, '', '', { context: 3, timeout: MAX_DIFF_MS });
  if (patch === undefined) return `Too different for a diff: ${sizes}.`;
  const hunks = patch.indexOf('\n@@');
  return hunks < 0 ? `No line differs: ${sizes}.` : patch.slice(hunks + 1).trimEnd();
}
