import { ToolError } from '@toolyard/kit';
import { plainName } from '../git/arguments.ts';
import { currentBranch } from '../writing/remotes.ts';
import { isKept, refuseIfBusy } from '../writing/safeguards.ts';
import { text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitCheckout = repositoryTool({
  name: 'git_checkout',
  title: 'Switch',
  description: 'Switch to a branch, or detach at a tag or commit.',
  effect: 'write',
  input: { branch_name: text },
  run: async ({ branch_name }, { repository }) => {
    await refuseIfBusy(repository);
    if (!(await currentBranch(repository)) && !(await isKept(repository, 'HEAD'))) {
      throw new ToolError('HEAD has commits that are on no branch, and would be left behind.', {
        hint: 'Keep them with git_create_branch first.',
      });
    }
    // The "--" keeps a file's name from meaning "discard its changes".
    await repository.write([
      'checkout',
      '--quiet',
      '--no-overwrite-ignore',
      plainName(branch_name),
      '--',
    ]);
    const branch = await currentBranch(repository);
    return branch
      ? `Switched to branch '${branch}'`
      : `HEAD is now detached at ${await repository.idOf('HEAD')}`;
  },
});
