// Random calls from two clients, mixed with the user's own changes. Nothing may be lost on the way,
// and undoing every step must pass through each earlier state, back to the start.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Random } from '../random.ts';
import type { Server } from '../server.ts';
import type { Site } from '../site.ts';
import { judge, marksIn, secretIsInGit } from './git-judge.ts';
import { changeFile, chooseCall, makeHistory, runGit } from './git-moves.ts';
import { type Files, Repository, type State } from './git-state.ts';

const SEQUENCES = 10_000;
/** A short run gets fewer than its share, since each sequence starts dozens of processes. */
const SHORT_RUN = { upTo: 200, share: 0.1 };
const SEQUENCES_PER_HISTORY = 20;
const CALLS = 5;
const COLLECT_GARBAGE =
  '-c gc.reflogExpire=now -c gc.reflogExpireUnreachable=now gc -q --prune=now';

/** A way back: a step's id, or all the files as they were before the user's change. */
type Past = { state: State } & ({ id: string } | { files: Files; withGit: boolean });

export async function modelGit(site: Site): Promise<string> {
  const top = mkdtempSync(join(existsSync('/dev/shm') ? '/dev/shm' : site.home, 'toolyard-soak-'));
  try {
    const [root, stateDir] = [join(top, 'repository'), join(top, 'state')];
    mkdirSync(root);
    // git would otherwise start a process after each commit, only to find nothing to do.
    site.git('config', '--global', 'maintenance.auto', 'false');
    const args = [root, '--state-dir', stateDir, '--log-level', 'error'];
    const clients = [await site.start('git', args), await site.start('git', args)];
    const repository = new Repository(root, site.env);
    const rounds = site.rounds(SEQUENCES);
    const sequences = rounds > SHORT_RUN.upTo ? rounds : Math.ceil(rounds * SHORT_RUN.share);
    const counts = { calls: 0, steps: 0, conflicts: 0, refusals: 0, recoveries: 0 };
    let template: Files = {};
    for (let number = 0; number < sequences; number++) {
      for (const folder of [root, join(stateDir, 'git/undo-v1')])
        rmSync(folder, { recursive: true, force: true });
      mkdirSync(root);
      if (number % SEQUENCES_PER_HISTORY === 0) {
        repository.forgetAnswers();
        makeHistory(repository, site.random);
        template = repository.walk('');
      } else {
        for (const [name, value] of Object.entries(template)) repository.put(name, value);
        mkdirSync(join(root, '.git/refs'), { recursive: true });
        repository.git('update-index', '--refresh');
      }
      const log: string[] = [];
      await runSequence(repository, clients, site.random, log, counts).catch((error: Error) => {
        const kept = mkdtempSync(join(tmpdir(), 'toolyard-failed-'));
        execFileSync('cp', ['-a', root, stateDir, kept]);
        throw new Error(
          `Sequence ${number}, kept in ${kept}:\n${log.join('\n')}\n${error.message}`,
        );
      });
    }
    const { calls, steps, conflicts, refusals, recoveries } = counts;
    return `${sequences} sequences of ${calls} calls: ${steps} steps, ${conflicts} stops at a conflict, ${refusals} refusals to overwrite, ${recoveries} undone and redone at once`;
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}

async function runSequence(
  repository: Repository,
  clients: Server[],
  random: Random,
  log: string[],
  counts: Record<'calls' | 'steps' | 'conflicts' | 'refusals' | 'recoveries', number>,
): Promise<void> {
  for (const move of [runGit, changeFile, runGit, changeFile])
    if (random.chance(0.55)) log.push(move(repository, random));
  // What the user's own git drops cannot be put back after a gc, so a sequence has one or the other.
  const collects = random.chance(0.05);
  const past: Past[] = [];
  let state = repository.state();
  let newest: string[] = [];

  const send = async (args: object, wanted: State): Promise<void> => {
    log.push(`  git_undo ${JSON.stringify(args)}`);
    if (collects) repository.git(...COLLECT_GARBAGE.split(' '));
    await random.pick(clients).succeed('git_undo', args);
    assert.deepEqual(repository.state(), wanted);
    if (collects) assert.notEqual(repository.git('fsck', '--connectivity-only'), undefined);
  };
  const newestId = async (): Promise<string> =>
    (await (clients[0] as Server).succeed('git_list_changes')).split(' ', 1)[0] as string;

  for (let left = CALLS; left > 0; left--) {
    if (random.chance(0.3)) {
      const withGit = !collects && random.chance(0.3);
      past.push({ state, files: repository.everything(withGit), withGit });
      log.push((withGit ? runGit : changeFile)(repository, random));
      const known = marksIn(state);
      state = repository.state();
      if (!withGit) newest.push(...marksIn(state).filter((mark) => !known.includes(mark)));
    }
    const before = state;
    const wasSecretInGit = secretIsInGit(repository, before);
    const call = chooseCall(random, before.operation.length > 0);
    const answer = await random.pick(clients).call(...call);
    log.push(
      `${call[0]} ${JSON.stringify(call[1])}: ${answer.text.slice(0, 70).replaceAll('\n', ' ')}`,
    );
    // git's merge can crash on its own, and the server then asks the user to delete the lock.
    if (answer.text.includes('Assertion `')) repository.remove('.git/index.lock');
    state = repository.state();
    const tookContent = judge(repository, {
      call,
      answer,
      before,
      after: state,
      newest,
      wasSecretInGit,
    });
    counts.calls++;
    counts.conflicts += Number(answer.text.startsWith('Conflicts'));
    counts.refusals += Number(answer.text.includes('would overwrite'));
    if (isDeepStrictEqual(state, before)) continue;

    counts.steps++;
    newest = [];
    const id = await newestId();
    past.push({ state: before, id });
    if (!tookContent) continue;
    counts.recoveries++;
    await send({ id }, before);
    await send({ id: await newestId() }, state);
  }
  for (const earlier of past.reverse()) {
    if ('id' in earlier) await send({ id: earlier.id }, earlier.state);
    else repository.reset(earlier.files, earlier.withGit);
  }
}
