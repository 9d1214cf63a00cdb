import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Repository, type State } from '../models/git-state.ts';
import type { Server } from '../server.ts';
import type { Site } from '../site.ts';
import { calling, type Job, killRepeatedly } from './repeat.ts';

const FILES = 60;
const CALLS: [tool: string, args: object][] = [
  ['git_rebase', { upstream: 'other' }],
  ['git_checkout', { branch_name: 'other' }],
  ['git_merge', { source_branch: 'other' }],
  ['git_cherry_pick', { revision: 'main..other' }],
  ['git_stash', { action: 'push', include_untracked: true }],
  ['git_stash', { action: 'pop' }],
  ['git_restore', { paths: ['.'] }],
  ['git_add', { files: ['.'] }],
];

/** Two branches, a stash, and work that exists only in files. Returns a way to get all that back. */
function prepare(site: Site, repository: Repository): (tool: string) => State {
  const fill = (folder: string, word: string): void => {
    for (let n = 0; n < FILES; n++) site.write(`${folder}/${n}.txt`, `${word} ${n}\n`.repeat(200));
  };
  const commit = (folder: string, word: string): void => {
    fill(folder, word);
    site.git('add', '.');
    site.git('commit', '--quiet', '--message', word);
  };
  site.git('init', '--quiet', '--initial-branch=main');
  fill('ours', 'first');
  commit('theirs', 'first');
  site.git('checkout', '--quiet', '-b', 'other');
  commit('theirs', 'second');
  commit('new', 'third');
  site.git('checkout', '--quiet', 'main');
  commit('more', 'fourth');
  fill('theirs', 'stashed');
  site.git('stash', '--quiet');
  site.write('hidden.txt', 'untracked');
  site.git('gc', '--quiet');
  const everything = repository.everything(true);
  return (tool) => {
    repository.reset(everything, true);
    mkdirSync(site.path('.git/refs'), { recursive: true });
    if (tool !== 'git_rebase') fill('ours', 'edited');
    repository.git('update-index', '--refresh');
    return repository.state();
  };
}

function childrenOf({ process: { pid } }: Server): number[] {
  const list = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8');
  return list.split(' ').filter(Boolean).map(Number);
}

/** Kills the server, and half of the time every git that it started, as a power cut would. */
function crashing(site: Site, server: Server, [tool, args]: [string, object]): Job {
  const job = calling(server, tool, args);
  const kill = async (): Promise<void> => {
    const children = site.random.chance(0.5) ? childrenOf(server) : [];
    await job.kill();
    for (const pid of children) {
      try {
        process.kill(-pid, 'SIGKILL');
      } catch {
        // It has ended.
      }
    }
    await site.assertNoProcess();
  };
  return { done: job.done, kill };
}

/** Undoes the newest change from a new process, as a user would after a crash. */
async function recover(site: Site, repository: Repository, start: State): Promise<void> {
  // git leaves its lock files when it is killed, and tells the user to delete them.
  for (const name of Object.keys(repository.everything(true)))
    if (/^\.git\/.*\.(lock|new)$/.test(name)) rmSync(site.path(name));
  const server = await site.start('git', [site.work]);
  // This change clears away the claim of the process that was killed.
  await server.call('git_tag', { name: 'none', delete: true });
  if (!isDeepStrictEqual(repository.state(), start)) {
    const steps = await server.succeed('git_list_changes');
    const [, id, undone] = /^(\w+) .*?: (?:undo of (\w+))?/.exec(steps) ?? [];
    await server.succeed('git_undo', { id: undone ?? id });
    assert(
      isDeepStrictEqual(repository.state(), start),
      `Undo did not give the start:\n${steps.slice(0, 600)}`,
    );
  }
  await server.close();
}

async function killDuring(site: Site, isUndo: boolean): Promise<string> {
  const repository = new Repository(site.work, site.env);
  const reset = prepare(site, repository);
  let [call] = CALLS as [(typeof CALLS)[number]];
  let start: State;
  const begin = async (): Promise<Job> => {
    start = reset(call[0]);
    const server = await site.start('git', [site.work]);
    await (isUndo ? server.succeed(...call) : server.succeed('git_status'));
    return crashing(site, server, isUndo ? ['git_undo', {}] : call);
  };
  const outcome = await killRepeatedly(site, begin, async () => {
    const isAtStart = isDeepStrictEqual(repository.state(), start);
    await recover(site, repository, start).catch((error: Error) => {
      throw new Error(`${call[0]} ${JSON.stringify(call[1])}: ${error.message}`);
    });
    call = site.random.pick(CALLS);
    return isAtStart === isUndo ? 'new' : 'old';
  });
  // The next undo clears away the claim of one that was killed.
  await (await site.start('git', [site.work])).call('git_undo');
  site.git('fsck', '--connectivity-only');
  return `${outcome}, counting one that is partly made as ${isUndo ? 'old' : 'new'}; undo mended each`;
}

export const killGitChanges = (site: Site): Promise<string> => killDuring(site, false);
export const killGitUndo = (site: Site): Promise<string> => killDuring(site, true);
