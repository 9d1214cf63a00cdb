import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepository, pathOf } from '../git-corpus.ts';
import { gitPeer, node, ourScript } from '../peers.ts';
import type { PeerCall, Stage } from './case.ts';

/** At size 1: 500 commits and 400 files. */
export function git(folder: string, size: number): Stage {
  const root = join(folder, 'repository');
  makeRepository(root, 500 * size, 400 * size);
  const run = (...lines: string[]): object => {
    for (const line of lines) spawnSync('git', line.split(' '), { cwd: root });
    return {};
  };
  let serial = 0;
  const touch = (file = 9): object => {
    appendFileSync(join(root, pathOf(file)), `// ${serial++}\n`);
    return {};
  };
  /** A commit on `side`, which main lacks. */
  const sideCommit = (): void => {
    run('commit -qam Rest', 'checkout -qB side');
    touch();
    run('commit -qam Side', 'checkout -q main');
  };
  const after = (prepare: () => unknown, args: object) => (): object => {
    prepare();
    return args;
  };
  const as =
    (tool: string, argsOf: (ours: Record<string, unknown>) => object = () => ({})): PeerCall =>
    (ours) => [tool, { path: root, ...argsOf(ours) }];
  run(
    'config user.name A',
    'config user.email a@example.com',
    'config gc.auto 0',
    'clone -q --bare . ../remote',
    'remote add origin ../remote',
    'fetch -q',
    'branch -u origin/main',
  );
  return {
    launch: node(ourScript('git'), [root, '--allow-remote', '--state-dir', join(folder, 'state')]),
    peer: gitPeer(folder),
    peerCalls: {
      git_status: as('git_status'),
      git_diff_unstaged: as('git_diff'),
      git_diff_staged: as('git_diff', () => ({ staged: true })),
      git_diff: as('git_diff', ({ target }) => ({ target })),
      git_log: as('git_log', ({ max_count }) => ({ maxCount: max_count })),
      git_show: as('git_show', ({ revision }) => ({ object: revision })),
      git_blame: as('git_blame', ({ path }) => ({ filePath: path })),
      git_branch: as('git_branch', () => ({ mode: 'list', all: true })),
      git_list: as('git_tag', () => ({ mode: 'list' })),
      git_remote: as('git_remote', () => ({ mode: 'list' })),
      git_add: as('git_add', ({ files }) => ({ paths: files })),
      git_reset: as('git_reset'),
      git_commit: as('git_commit', ({ message }) => ({ message })),
      git_create_branch: as('git_branch', () => ({ mode: 'create', branchName: 'made' })),
      git_delete_branch: as('git_branch', () => ({ mode: 'delete', branchName: 'gone' })),
      git_tag: as('git_tag', ({ name }) => ({ mode: 'create', tagName: name })),
      git_stash: as('git_stash', () => ({ mode: 'push' })),
      git_checkout: as('git_checkout', () => ({ target: 'main' })),
      git_merge: as('git_merge', () => ({ branch: 'side' })),
      git_cherry_pick: as('git_cherry_pick', () => ({ commits: ['side'] })),
      git_push: as('git_push'),
      git_fetch: as('git_fetch'),
      git_pull: as('git_pull'),
    },
    [Symbol.dispose]: () => {},
    cases: {
      git_status: () => ({}),
      git_diff_unstaged: () => ({}),
      git_diff_staged: () => ({}),
      git_diff: () => ({ target: 'HEAD~5' }),
      git_log: () => ({ max_count: 10 * size }),
      git_show: () => ({ revision: 'HEAD~3' }),
      git_grep: () => ({ pattern: 'change 4[0-9]$' }),
      // Another file each time, since these keep their answers.
      git_blame: () => ({ path: pathOf(50 + serial++) }),
      git_related: () => ({ path: pathOf(50 + serial++) }),
      git_line_history: () => ({ path: pathOf(11), start_line: 31 }),
      git_hotspots: () => ({}),
      git_branch: () => ({ branch_type: 'all' }),
      git_list: () => ({ kind: 'tags' }),
      git_remote: () => ({}),
      git_add: after(touch, { files: ['.'] }),
      git_reset: after(() => touch() && run('add .'), {}),
      git_commit: after(() => touch() && run('add .'), { message: 'Change' }),
      git_create_branch: after(() => run('branch -D made'), { branch_name: 'made' }),
      git_delete_branch: after(() => run('branch gone'), { branch_name: 'gone' }),
      git_tag: () => ({ name: `v${serial++}` }),
      git_stash: after(touch, { action: 'push' }),
      git_checkout: after(() => run('checkout -q --detach HEAD~3'), { branch_name: 'main' }),
      git_merge: after(sideCommit, { source_branch: 'side' }),
      git_cherry_pick: after(sideCommit, { revision: 'side' }),
      git_rebase: after(
        () => {
          sideCommit();
          touch(10);
          run('commit -qam Main');
        },
        { upstream: 'side' },
      ),
      git_restore: after(touch, { paths: [pathOf(9)] }),
      git_undo: async (_, call) => {
        touch();
        await call('git_add', { files: [pathOf(9)] });
        return {};
      },
      git_list_changes: () => ({}),
      git_revert: () => ({ revision: 'HEAD' }),
      git_abort: after(() => {
        sideCommit();
        touch();
        run('commit -qam Main', 'merge side');
      }, {}),
      git_push: after(() => touch() && run('commit -qam More'), {}),
      git_fetch: () => ({}),
      git_pull: after(() => run('reset -q --hard HEAD~1'), {}),
    },
  };
}
