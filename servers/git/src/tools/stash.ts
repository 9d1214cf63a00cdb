import { z } from '@toolyard/kit';
import { flag } from '../git/arguments.ts';
import { refuseFailure } from '../writing/combine.ts';
import { refuseIfBusy } from '../writing/safeguards.ts';
import { stashChanges } from '../writing/staging.ts';
import { optionalText, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitStash = repositoryTool({
  name: 'git_stash',
  title: 'Stash',
  description: 'Set changes aside, or bring stash number index back.',
  effect: 'destroy',
  input: {
    action: z.enum(['push', 'pop', 'apply']),
    message: optionalText,
    include_untracked: toggle,
    index: z.int().min(0).default(0),
  },
  run: async ({ action, message, include_untracked, index }, { repository }) => {
    // Stashing would make git forget that a merge is under way.
    await refuseIfBusy(repository);
    if (action === 'push') {
      const command = ['stash', 'push', ...flag('message', message)];
      return stashChanges(repository, command, include_untracked);
    }
    const stash = `stash@{${index}}`;
    let outcome = await repository.attempt(['stash', action, '--index', stash]);
    // What was staged cannot be staged again. Applying keeps the stash, and so that version too.
    const isKept = !outcome.succeeded && /without --index/.test(outcome.said);
    if (isKept) outcome = await repository.attempt(['stash', 'apply', stash]);
    await refuseFailure(repository, outcome, 'Resolve them and git_add. The stash is kept.');
    return `Applied ${stash}, and ${action === 'pop' && !isKept ? 'dropped' : 'kept'} it`;
  },
});
