// What a random sequence is made of: a history, the user's own changes, and calls.
import type { Random } from '../random.ts';
import type { Repository } from './git-state.ts';

export const CREDENTIALS = '.env';
const BRANCHES = ['main', 'one', 'two'];
/** Some are files in one commit and folders in another, and some are ignored wherever they are untracked. */
const PATHS = [
  'a',
  'a',
  'b.crlf',
  'cfg',
  CREDENTIALS,
  'd',
  'd/x',
  'd/y.log',
  'e/x',
  'e/y.log',
  'caf\xe9',
];
const NAMES = ['.', '.', 'a', 'cfg', 'd', 'e', '*.crlf'];
const REVISIONS = [...BRANCHES, 'one', 'two', 'one~1', 'two~1', 'HEAD~1'];

export type Call = [tool: string, args: Record<string, unknown>];

let serial = 0;

/** Content that exists nowhere else, and can be found by its mark. */
function fresh(mark: string, path: string, random: Random): string {
  const line = `${mark}-${serial++}-`;
  if (path !== CREDENTIALS && random.chance(0.1)) return `120777 ${line}`;
  const end = path.endsWith('.crlf') ? random.pick(['\r\n', '\n']) : '\n';
  // The shared lines let git merge two edits, and find renames.
  const lines = ['1', '2', '3', '4', '5', '6', '7'].map((number) => `line ${number} of many`);
  lines[random.pick([0, 6])] = line;
  return `${random.pick(['100644', '100644', '100755', '100600'])} ${lines.join(end)}${end}`;
}

export function makeHistory(repository: Repository, random: Random): void {
  const commit = (): void => {
    repository.git('add', '--all', '--force');
    repository.git('commit', '--quiet', '--allow-empty', '--message', `Commit ${serial++}`);
  };
  const write = (path: string): void => repository.put(path, fresh('old', path, random));
  repository.git('init', '--quiet', '--initial-branch=main', '--template=');
  repository.put('.git/info/exclude', `100644 *.log\ncfg\n${CREDENTIALS}\n*~*\n`);
  repository.put('.git/info/attributes', '100644 *.crlf text eol=crlf\n');
  // With any hook, a step watches all uncommitted work.
  if (serial % 2) repository.put('.git/hooks/pre-commit', '100755 #!/bin/sh\n');
  for (const path of PATHS) if (random.chance(0.7)) write(path);
  commit();
  for (const branch of ['one', 'two', 'main']) {
    repository.git('checkout', '--quiet', '-B', branch, 'main');
    for (let left = 3; left > 0; left--) {
      if (random.chance(0.15))
        repository.git(
          'mv',
          ...random.pick([
            ['d', 'e'],
            ['e', 'd'],
            ['a', 'cfg'],
          ]),
        );
      else write(random.pick(PATHS));
      if (random.chance(0.4)) repository.remove(random.pick(PATHS));
      commit();
    }
  }
  for (let left = 2; left > 0; left--) {
    write(random.pick(['a', 'cfg', 'd/x']));
    repository.git('stash', '--quiet', '--include-untracked');
  }
  repository.git('gc', '--quiet');
}

export function changeFile(repository: Repository, random: Random): string {
  const path = random.pick(PATHS);
  if (random.chance(0.1)) {
    repository.remove(path);
    return `remove ${path}`;
  }
  repository.put(path, fresh(path === CREDENTIALS ? 'secret' : 'mine', path, random));
  return `write ${path}`;
}

/** Many of these stop at a conflict, and so leave an operation under way. */
export function runGit(repository: Repository, random: Random): string {
  const file = random.pick(['a', 'cfg', 'd/x', 'b.crlf']);
  const branch = random.pick(['one', 'two']);
  const line = random.pick([
    `update-index --assume-unchanged ${file}`,
    `update-index --assume-unchanged ${random.pick([file, CREDENTIALS])}`,
    `update-index --skip-worktree ${file}`,
    `add --force ${file}`,
    `add --force ${file}`,
    `rm --cached --force ${file}`,
    `commit --allow-empty --message Outside-${serial++}`,
    `checkout ${branch}`,
    `merge ${branch}`,
    `rebase ${branch}`,
    `rebase --apply ${branch}`,
    `cherry-pick HEAD..${branch}`,
    'bisect start HEAD HEAD~3',
  ]);
  repository.git(...line.split(' '));
  return `git ${line}`;
}

export function chooseCall(random: Random, isStopped: boolean): Call {
  const [branch, revision] = [random.pick(BRANCHES), random.pick(REVISIONS)];
  const paths = [random.pick(NAMES)];
  const ending: Call[] = [
    ['git_abort', {}],
    ['git_add', { files: ['.'], allow_markers: true }],
    ['git_commit', { message: `Call ${serial++}`, allow_markers: true }],
    ['git_rebase', { action: 'continue', allow_markers: true }],
  ];
  if (isStopped && random.chance(0.75)) return random.pick(ending);
  return random.pick<Call>([
    ['git_add', { files: paths }],
    ['git_commit', { message: `Call ${serial++}`, amend: random.chance(0.4) }],
    ['git_reset', random.pick([{}, { paths }, { revision: 'HEAD~1' }])],
    ['git_restore', { paths }],
    ['git_checkout', { branch_name: branch }],
    ['git_checkout', { branch_name: revision }],
    ['git_merge', { source_branch: revision }],
    ['git_merge', { source_branch: branch }],
    ['git_rebase', { upstream: revision }],
    ['git_cherry_pick', { revision: random.pick([revision, `HEAD..${branch}`]) }],
    ['git_revert', { revision: random.pick([revision, 'HEAD', 'HEAD~2..HEAD']) }],
    ['git_stash', { action: 'push', include_untracked: random.chance(0.5) }],
    [
      'git_stash',
      { action: random.pick(['pop', 'pop', 'apply', 'drop']), index: random.pick([0, 1]) },
    ],
    random.pick<Call>([
      ['git_create_branch', { branch_name: 'new', base_branch: revision }],
      ['git_delete_branch', { branch_name: random.pick([branch, 'new']) }],
      ['git_tag', { name: 'v1', message: 'One', delete: random.chance(0.3) }],
    ]),
    ['git_undo', {}],
    ['git_undo', { redo: random.chance(0.5) }],
  ]);
}
