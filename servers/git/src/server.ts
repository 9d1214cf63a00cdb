import { defineServer } from '@toolyard/kit';
import packageJson from '../package.json' with { type: 'json' };
import { open } from './context.ts';
import { endAllProcesses } from './git/process.ts';
import { options } from './options.ts';
import { commitMessage, reviewBranch } from './prompts.ts';
import { file, status } from './resources.ts';
import { gitAbort } from './tools/abort.ts';
import { gitAdd } from './tools/add.ts';
import { gitBlame } from './tools/blame.ts';
import { gitBranch } from './tools/branch.ts';
import { gitCheckout } from './tools/checkout.ts';
import { gitCherryPick } from './tools/cherry-pick.ts';
import { gitCommit } from './tools/commit.ts';
import { gitCreateBranch } from './tools/create-branch.ts';
import { gitDeleteBranch } from './tools/delete-branch.ts';
import { gitDiff, gitDiffStaged, gitDiffUnstaged } from './tools/diff.ts';
import { gitFetch } from './tools/fetch.ts';
import { gitGrep } from './tools/grep.ts';
import { gitHotspots } from './tools/hotspots.ts';
import { gitInit } from './tools/init.ts';
import { gitLineHistory } from './tools/line-history.ts';
import { gitList } from './tools/list.ts';
import { gitLog } from './tools/log.ts';
import { gitMerge } from './tools/merge.ts';
import { gitPull } from './tools/pull.ts';
import { gitPush } from './tools/push.ts';
import { gitRebase } from './tools/rebase.ts';
import { gitRelated } from './tools/related.ts';
import { gitRemote } from './tools/remote.ts';
import { gitReset } from './tools/reset.ts';
import { gitRestore } from './tools/restore.ts';
import { gitRevert } from './tools/revert.ts';
import { gitShow } from './tools/show.ts';
import { gitStash } from './tools/stash.ts';
import { gitStatus } from './tools/status.ts';
import { gitTag } from './tools/tag.ts';
import { gitListChanges, gitUndo } from './tools/undo.ts';

export const server = defineServer({
  package: packageJson,
  title: 'Git',
  categories: ['developer-tools'],
  captureArgs: ['--allow-remote'],
  instructions:
    'repo_path may be left out where there is one repository. Paths or globs start at the top of ' +
    'the repository. offset continues output that was cut. git_undo takes back any change but a push.',
  options,
  open,
  close: endAllProcesses,
  tools: ({ allowRemote }) => [
    gitStatus,
    gitDiffUnstaged,
    gitDiffStaged,
    gitDiff,
    gitLog,
    gitShow,
    gitGrep,
    gitBlame,
    gitLineHistory,
    gitRelated,
    gitHotspots,
    gitBranch,
    gitList,
    gitRemote,
    gitInit,
    gitAdd,
    gitReset,
    gitRestore,
    gitCommit,
    gitCreateBranch,
    gitCheckout,
    gitDeleteBranch,
    gitMerge,
    gitRebase,
    gitCherryPick,
    gitRevert,
    gitAbort,
    gitStash,
    gitTag,
    gitUndo,
    gitListChanges,
    ...(allowRemote ? [gitFetch, gitPull, gitPush] : []),
  ],
  resources: [status, file],
  prompts: [commitMessage, reviewBranch],
});
