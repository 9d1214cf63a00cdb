import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ChangedSince, type History, type Restorer } from '@toolyard/history';
import { ToolError } from '@toolyard/host';
import { Repository, type Settings } from '../repository/repository.ts';
import { describeChanges } from './diff.ts';
import { halfRevertedBy, reinstate } from './half-reverted.ts';
import { revertInit } from './init.ts';
import { changesOf } from './interrupted.ts';
import { revertStep } from './revert.ts';
import { describeStep, type GitDetail } from './step.ts';
import { inTurn } from './turns.ts';

export function restorerOf(history: History<GitDetail>, settings: Settings): Restorer<GitDetail> {
  return {
    describe: describeStep,

    async diff(step, signal) {
      const { layout, kind } = step.record;
      if (kind === 'push') return 'It changed the remote, and no local branch or file.';
      if (kind === 'init') return `It made or removed ${layout.gitDir}.`;
      if (!isThere(step.record)) return 'The repository is gone.';
      const repository = new Repository(layout, settings, signal);
      const changes = await changesOf(repository, step, history);
      return changes ? describeChanges(repository, step.folder, changes) : 'It never began.';
    },

    async revert(step, recorder, signal) {
      const { layout, kind } = step.record;
      if (kind === 'push') {
        history.passedOver.add(step.id);
        throw new ToolError('others may have those commits by now. Nothing was changed.', {
          hint: 'git_revert makes a commit that can be pushed after them. The next undo goes on to the change before this one.',
        });
      }
      const repository = new Repository(layout, settings, signal);
      return inTurn(history, layout, signal, async (scratch) => {
        if (kind === 'init') return revertInit(repository, step, recorder, scratch);
        if (!isThere(step.record)) throw new ChangedSince('the repository is gone');
        const whole = halfRevertedBy(step, history);
        const hasChanged = await (whole
          ? reinstate(repository, { half: step, whole }, recorder, history)
          : revertStep(repository, step, recorder, history));
        return hasChanged ? 'reverted' : 'not in effect';
      });
    },
  };
}

/** Without its `.git`, git would go on to a repository further up. */
function isThere({ layout: { root, gitDir, isBare } }: GitDetail): boolean {
  return existsSync(join(gitDir, 'HEAD')) && (isBare || existsSync(join(root, '.git')));
}
