import { plainName } from '../git/arguments.ts';
import { currentBranch } from '../writing/remotes.ts';
import { optionalText, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitCreateBranch = repositoryTool({
  name: 'git_create_branch',
  title: 'Create a branch',
  description: 'Create a branch, without switching to it.',
  effect: 'write',
  input: { branch_name: text, base_branch: optionalText },
  run: async ({ branch_name, base_branch }, { repository }) => {
    await repository.write([
      'branch',
      plainName(branch_name),
      ...(base_branch ? [plainName(base_branch)] : []),
    ]);
    return `Created branch '${branch_name}' from '${base_branch || (await currentBranch(repository)) || 'HEAD'}'`;
  },
});
