import { ToolError } from '@toolyard/kit';
import { plainName } from '../git/arguments.ts';
import { isKept } from '../writing/safeguards.ts';
import { text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitDeleteBranch = repositoryTool({
  name: 'git_delete_branch',
  title: 'Delete a branch',
  description: 'Delete a local branch that is merged.',
  effect: 'destroy',
  group: 'branch',
  input: { branch_name: text },
  run: async ({ branch_name }, { repository, writer }) => {
    const ref = `refs/heads/${plainName(branch_name)}`;
    const isMerged = await isKept(repository, ref, ref).catch(async (error) => {
      throw (await repository.idOf(ref))
        ? error
        : new ToolError(`There is no branch ${branch_name}.`);
    });
    if (!isMerged) {
      throw new ToolError(
        `${branch_name} is not merged: its commits are on no other branch or tag.`,
      );
    }
    // git's own test looks only at HEAD and the upstream, and ours above has looked at all.
    const { said } = await writer.step(
      `the deletion of branch ${branch_name}`,
      { refs: [ref], keepsObjects: true },
      () => repository.write(['branch', '-D', branch_name]),
    );
    return said;
  },
});
