import { ToolError, z } from '@toolyard/kit';
import { abort } from '../writing/abort.ts';
import { continueRebase, startRebase } from '../writing/rebase.ts';
import { optionalText, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitRebase = repositoryTool({
  name: 'git_rebase',
  title: 'Rebase',
  description: 'Rebase this branch on upstream, or continue or abort.',
  effect: 'destroy',
  group: 'merge',
  input: {
    upstream: optionalText,
    action: z.enum(['continue', 'abort']).optional(),
    allow_markers: toggle,
  },
  run: async ({ upstream, action, allow_markers }, { writer }) => {
    if (action === 'abort') return abort(writer, 'rebase');
    if (action === 'continue') return continueRebase(writer, allow_markers);
    if (!upstream) throw new ToolError('Give upstream to start a rebase, or action to end one.');
    return startRebase(writer, upstream);
  },
});
