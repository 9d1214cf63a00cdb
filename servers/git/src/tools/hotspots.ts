import { hotspots } from '../history/statistics.ts';
import { count, optionalText, paths } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitHotspots = repositoryTool({
  name: 'git_hotspots',
  title: 'Most-changed files',
  description: 'The files that the most commits changed.',
  effect: 'read',
  group: 'history',
  input: { paths, since: optionalText, max_count: count(20), max_commits: count(5000) },
  run: (args, { repository }) => hotspots(repository, args),
});
