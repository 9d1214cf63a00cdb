import { lineHistory } from '../history/line-history.ts';
import { count, line, offset, optionalText, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitLineHistory = repositoryTool({
  name: 'git_line_history',
  title: 'History of lines',
  description:
    'Each commit that changed some lines (numbered as committed) or a named function, with that part of its patch.',
  effect: 'read',
  group: 'history',
  input: {
    path: text,
    start_line: line,
    end_line: line,
    function: optionalText,
    revision: optionalText,
    max_count: count(10),
    offset,
  },
  run: (args, { repository, budget }) => lineHistory(repository, args, budget),
});
