import { notice, ToolError } from '@toolyard/kit';
import { onlyIf } from '../git/arguments.ts';
import { checkStaged } from '../writing/commit-check.ts';
import { optionalText, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitCommit = repositoryTool({
  name: 'git_commit',
  title: 'Commit',
  description: 'Commit what is staged. amend replaces the last commit, and may keep its message.',
  effect: 'destroy',
  input: { message: optionalText, amend: toggle, allow_markers: toggle },
  run: async ({ message, amend, allow_markers }, { repository }) => {
    if (!message?.trim() && !amend) throw new ToolError('A commit needs a message.');
    await checkStaged(repository, allow_markers);
    const replaced = amend && (await repository.idOf('HEAD'));
    await repository.write(
      ['commit', '--quiet', ...onlyIf(amend, '--amend'), message ? '--file=-' : '--no-edit'],
      { input: message },
    );
    const remark = replaced ? notice(`It replaces ${replaced}.`) : '';
    return `Changes committed successfully with hash ${await repository.idOf('HEAD')}${remark}`;
  },
});
