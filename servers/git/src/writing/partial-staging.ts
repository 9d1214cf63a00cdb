import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { removeTree } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import { rawOf } from '../git/bytes.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { attributeOf } from '../git/objects.ts';
import { entryOnDisk, isBehindLink } from '../reading/disk.ts';
import { readPatch } from '../reading/patch.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { refuseMarkers } from './conflict-markers.ts';
import { parseHunks } from './hunks.ts';
import { applyRanges, parseRanges } from './line-selection.ts';

const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_SHOWN_LENGTH = 4000;

interface Unstaged {
  mode: string;
  /** The staged version. */
  id: string;
  /** From that to the file, after git's own conversion of line ends and encoding. */
  patch: string;
}

/** Stages the changes in some lines of a file, and returns them as a patch. */
export async function stageLines(
  repository: Repository,
  request: { file: string; lines: string; allowMarkers: boolean | undefined },
  budget: number,
): Promise<string> {
  const ranges = parseRanges(request.lines);
  const path = repository.openPathOf(request.file);
  const name = rawOf(path);
  const stats = entryOnDisk(repository, name);
  if (!stats?.isFile() || isBehindLink(repository, name)) throw onlyWhole(path, 'is not a file');
  if (stats.size > MAX_FILE_BYTES) throw onlyWhole(path, 'is over 32 MB');
  if (await attributeOf(repository, name, 'filter'))
    throw onlyWhole(path, 'goes through a filter, such as Git LFS');

  const { mode, id, patch } =
    (await unstagedIn(repository, path)) ?? (await asNewFile(repository, path));
  const staged = (await repository.readBytes(['cat-file', 'blob', id])).toString('latin1');
  if (staged.includes('\0') || patch.includes('\0'))
    throw onlyWhole(path, 'is binary to git, as UTF-16 is');
  const hunks = parseHunks(patch);
  if (hunks.length === 0) throw new ToolError(`${path} has no unstaged lines.`);
  const content = applyRanges(staged, hunks, ranges);
  if (!request.allowMarkers) {
    await refuseMarkers(
      repository,
      [{ name, content: () => content, hadConflict: false }],
      'Nothing was staged',
    );
  }

  const { records } = await repository.write(['hash-object', '-w', '--no-filters', '--stdin'], {
    input: content,
    encoding: 'latin1',
  });
  const newId = records[0] as string;
  const shown = await readPatch(repository, {
    args: ['diff', ...DIFF_FLAGS, '--unified=1', id, newId],
    budget: Math.min(budget, MAX_SHOWN_LENGTH),
  });
  await repository.write(['update-index', '--add', '--cacheinfo', mode, newId, path]);
  return shown
    .slice(shown.indexOf('\n@@'))
    .replace(/Name paths, or go on .*\./, 'git_diff_staged has all.');
}

async function unstagedIn(
  repository: Repository,
  path: string,
  env: NodeJS.ProcessEnv = {},
): Promise<Unstaged | undefined> {
  const [[entry], patch] = await Promise.all([
    repository.read(['ls-files', '--stage', '-z', '--', literal(path)], { env, separator: '\0' }),
    repository.readBytes(['diff', ...DIFF_FLAGS, '--text', '--unified=0', '--', literal(path)], {
      env,
    }),
  ]);
  if (!entry) return undefined;
  const [mode = '', id = '', stage] = entry.split(/[ \t]/);
  if (stage !== '0') throw onlyWhole(path, 'has a conflict');
  if (!mode.startsWith('100') || !entry.endsWith(`\t${path}`))
    throw onlyWhole(path, 'was a link or a folder');
  return { mode, id, patch: patch.toString('latin1') };
}

/** An untracked file is compared in an index of its own, so that a refusal leaves no trace. */
async function asNewFile(repository: Repository, path: string): Promise<Unstaged> {
  const folder = mkdtempSync(join(repository.layout.gitDir, 'toolyard-lines-'));
  try {
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    await repository.write(['add', '--intent-to-add', '--', literal(path)], { env });
    const unstaged = await unstagedIn(repository, path, env);
    if (!unstaged) throw new ToolError(`git does not take ${path} as a file of this repository.`);
    return unstaged;
  } finally {
    removeTree(folder);
  }
}

function onlyWhole(path: string, reason: string): ToolError {
  return new ToolError(`${path} ${reason}, so its lines cannot be staged apart.`, {
    hint: 'Leave out lines.',
  });
}
