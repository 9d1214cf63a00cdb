import { z } from '@toolyard/kit';
import { applyStash, dropStash, pushStash } from '../writing/stash.ts';
import { optionalText, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitStash = repositoryTool({
  name: 'git_stash',
  title: 'Stash',
  description: 'Set changes aside, or bring back or drop stash number index.',
  effect: 'destroy',
  group: 'commit',
  input: {
    action: z.enum(['push', 'pop', 'apply', 'drop']),
    message: optionalText,
    include_untracked: toggle,
    index: z.int().min(0).default(0),
  },
  run: ({ action, message, include_untracked, index }, { writer }) => {
    if (action === 'push') return pushStash(writer, message, include_untracked);
    return action === 'drop'
      ? dropStash(writer, index)
      : applyStash(writer, index, action === 'pop');
  },
});
