import { blame, IGNORED_COMMITS } from '../history/blame.ts';
import { line, optionalText, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitBlame = repositoryTool({
  name: 'git_blame',
  title: 'Blame',
  description: "A file's lines, grouped under the commit that last changed them.",
  effect: 'read',
  group: 'history',
  input: { path: text, start_line: line, end_line: line, revision: optionalText },
  run: (args, { repository, cache, budget }) => {
    const path = repository.openPathOf(args.path);
    const question = {
      key: ['blame', args],
      revision: args.revision || 'HEAD',
      files: [IGNORED_COMMITS, ...(args.revision ? [] : [path])],
    };
    return cache.get(repository.layout, question, () => blame(repository, path, args, budget));
  },
});
