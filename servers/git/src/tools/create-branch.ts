import { ToolError } from '@toolyard/kit';
import { plainName } from '../git/arguments.ts';
import { currentBranch } from '../writing/remotes.ts';
import { optionalText, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitCreateBranch = repositoryTool({
  name: 'git_create_branch',
  title: 'Create a branch',
  description: 'Create a branch, without switching to it.',
  effect: 'write',
  group: 'branch',
  input: { branch_name: text, base_branch: optionalText },
  run: async ({ branch_name, base_branch }, { repository, writer }) => {
    // git would read @{-1} as another branch's name.
    if (branch_name.includes('@{'))
      throw new ToolError(`${branch_name} is not a valid branch name.`);
    const args = [
      'branch',
      plainName(branch_name),
      ...(base_branch ? [plainName(base_branch)] : []),
    ];
    const footprint = { refs: [`refs/heads/${branch_name}`] };
    await writer.step(`the creation of branch ${branch_name}`, footprint, () =>
      repository.write(args),
    );
    return `Created branch '${branch_name}' from '${base_branch || (await currentBranch(repository)) || 'HEAD'}'`;
  },
});
