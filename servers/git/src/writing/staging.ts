import { notice, ToolError } from '@toolyard/kit';
import { literal, type Repository } from '../repository/repository.ts';
import { changedPaths, listPaths, operationUnderWay, save } from './safeguards.ts';

/** On stdin, since a command line has room for only so many. */
const FROM_STDIN = ['--pathspec-from-file=-', '--pathspec-file-nul'];
const STATES = [
  '--porcelain',
  '-z',
  '--no-renames',
  '--untracked-files=no',
  '--ignore-submodules=dirty',
];

/** Stages paths, and returns a notice about the credential files that were left out. */
export async function stage(repository: Repository, requested: string[]): Promise<string> {
  const pathspecs = requested.map((path) => literal(repository.openPathOf(path)));
  const folders = requested.map((path) => repository.pathOf(path).toLowerCase());
  const isAsked = (path: string): boolean =>
    folders.some((folder) => folder === '.' || path.toLowerCase().startsWith(`${folder}/`));
  const shut = (await credentialFiles(repository, '--modified', '--others')).filter(isAsked);
  await repository.write(['add', ...FROM_STDIN], { input: without(shut, pathspecs) });
  return leftOut(shut);
}

/** A stash is a commit, so an untracked credential file stays out of it, and where it is. */
export async function stashWithUntracked(
  repository: Repository,
  command: string[],
): Promise<string> {
  const shut = await credentialFiles(repository, '--others');
  const args = [...command, '--include-untracked', ...(shut.length > 0 ? FROM_STDIN : [])];
  return (await repository.write(args, { input: without(shut, ['.']) })).said + leftOut(shut);
}

async function credentialFiles(repository: Repository, ...kinds: string[]): Promise<string[]> {
  if (!repository.hidesCredentials) return [];
  const paths = await repository.read(['ls-files', '-z', ...kinds, '--exclude-standard'], {
    separator: '\0',
  });
  return [...new Set(paths)].filter((path) => repository.isShut(path));
}

function without(shut: string[], pathspecs: string[]): string {
  return [...pathspecs, ...shut.map((path) => `:(exclude,literal)${path}`)].join('\0');
}

function leftOut(shut: string[]): string {
  if (shut.length === 0) return '';
  return notice(
    `Left out as credentials: ${listPaths(shut)}. The server flag --allow-credentials lets them in.`,
  );
}

/** Unstages paths, or all. A staged version that exists nowhere else is saved first. */
export async function unstage(
  repository: Repository,
  requested: string[] | undefined,
): Promise<string> {
  const operation = await operationUnderWay(repository);
  if (operation && !requested) {
    throw new ToolError(
      `A ${operation} is under way, and this would drop its changes from the next commit.`,
      {
        hint: 'git_abort gives it up.',
      },
    );
  }
  const pathspecs = repository.pathspecs(requested ?? ['.']);
  const states = await repository.read(['status', ...STATES, ...pathspecs], { separator: '\0' });
  // A record starts with a letter for the index and one for the file; a space means unchanged.
  const staged = states.filter((record) => record[0] !== ' ');
  if (staged.length === 0) {
    if (requested) throw new ToolError(`Nothing is staged in ${listPaths(requested)}.`);
    return '';
  }
  const isChangedAgain = staged.some((record) => record[1] !== ' ');
  // An index with conflicts cannot be saved.
  const saved =
    isChangedAgain && (await changedPaths(repository, '--diff-filter=U')).length === 0
      ? await save(repository, 'index')
      : '';
  await repository.write(['reset', '--quiet', ...pathspecs]);
  return saved;
}
