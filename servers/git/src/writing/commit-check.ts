import { ToolError } from '@toolyard/kit';
import { listPaths, RAW_NAMES, textOf } from '../git/bytes.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { readBlobs } from '../git/objects.ts';
import type { Repository } from '../repository/repository.ts';
import { INCOMING, operationUnderWay } from '../state/operation.ts';
import { namesInIndex, refuseMarkers } from './conflict-markers.ts';

const STAGED = [
  'diff',
  '--cached',
  ...DIFF_FLAGS,
  '--name-only',
  '--no-renames',
  '--diff-filter=AMT',
  '-z',
];

/** Refuses to commit credential files or conflict markers, whoever staged them. */
export async function checkStaged(repository: Repository, allowMarkers = false): Promise<void> {
  const [staged, marked] = await Promise.all([
    repository.hidesCredentials ? repository.read(STAGED, RAW_NAMES) : [],
    // --text, because lock files are often marked as binary only to keep them out of diffs.
    allowMarkers ? [] : repository.read([...STAGED, '--text', '-G^(<{7}|={7}|>{7})'], RAW_NAMES),
  ]);
  await refuseCredentials(
    repository,
    staged.filter((name) => repository.isShut(textOf(name))),
  );
  if (marked.length === 0) return;
  // git keeps its record of resolved conflicts even after they are committed.
  const resolved = (await operationUnderWay(repository))
    ? await namesInIndex(repository, '--resolve-undo')
    : new Set();
  const suspects = marked.map((name) => ({
    name,
    content: async () => (await readBlobs(repository, [`:0:${name}`]))[0] ?? '',
    hadConflict: resolved.has(name),
  }));
  await refuseMarkers(repository, suspects, 'Nothing was committed');
}

/** One that a merge or its like brings in is in a commit already, and may pass. */
async function refuseCredentials(repository: Repository, names: string[]): Promise<void> {
  const refused: string[] = [];
  for (const name of names) {
    const incoming = await readBlobs(
      repository,
      INCOMING.map((commit) => `${commit}:${name}`),
    );
    if (incoming.length === 0) refused.push(textOf(name));
  }
  if (refused.length === 0) return;
  throw new ToolError(
    `Nothing was committed. Credential files are staged: ${listPaths(refused)}.`,
    {
      hint: 'Unstage them with git_reset. The server flag --allow-credentials lets them in.',
    },
  );
}
