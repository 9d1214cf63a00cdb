import { mkdirSync } from 'node:fs';
import { defineTool, ToolError } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { flag, plainName } from '../git/arguments.ts';
import { runGit } from '../git/process.ts';
import { inTurn } from '../steps/turns.ts';
import { Writer } from '../steps/writer.ts';
import { currentBranch } from '../writing/remotes.ts';
import { optionalText } from './arguments.ts';

export const gitInit = defineTool({
  name: 'git_init',
  title: 'Init',
  description: 'Make a folder a repository.',
  effect: 'write',
  group: 'commit',
  input: { repo_path: optionalText, branch: optionalText },
  run: async ({ repo_path, branch }, context: Context) => {
    const repository = context.scope.openVacant(repo_path, context);
    const { root } = repository.layout;
    if (branch) await checkBranchName(branch);
    await inTurn(context.history, repository.layout, context.signal, () => {
      // Another call may have come first.
      context.scope.openVacant(root, context);
      mkdirSync(root, { recursive: true });
      return new Writer(repository, context.history, context).init(() =>
        repository.write(['init', '--quiet', ...flag('initial-branch', branch)]),
      );
    });
    return `Initialized an empty repository in ${root}, on branch '${await currentBranch(repository)}'`;
  },
});

/** `git init` checks the name only after it has made half a repository. */
async function checkBranchName(branch: string): Promise<void> {
  const args = ['check-ref-format', `refs/heads/${plainName(branch)}`];
  const { code } = await runGit({ args, cwd: '.', env: process.env, take: () => true });
  if (code !== 0) throw new ToolError(`${branch} is not a valid name for a branch.`);
}
