import { readLog } from '../reading/log.ts';
import { count, offset, optionalText, paths, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitLog = repositoryTool({
  name: 'git_log',
  title: 'Log',
  description:
    'Commits, newest first. One file is followed through renames. summary adds the files changed.',
  effect: 'read',
  group: 'read',
  input: {
    max_count: count(10),
    revision: optionalText.describe('A branch, commit, a..b, or * for all'),
    paths,
    start_timestamp: optionalText.describe('2024-01-31 or "2 weeks ago"'),
    end_timestamp: optionalText,
    author: optionalText,
    message: optionalText.describe('Text in the message'),
    changed_text: optionalText.describe('Text in a line that the commit changed'),
    oneline: toggle,
    summary: toggle,
    offset,
  },
  run: async (args, { repository, budget }) =>
    `Commit history:\n${await readLog(repository, args, budget)}`,
});
