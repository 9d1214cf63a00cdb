import { related } from '../history/statistics.ts';
import { count, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitRelated = repositoryTool({
  name: 'git_related',
  title: 'Related files and people',
  description: 'The files that change together with a file, and who knows it best.',
  effect: 'read',
  group: 'history',
  input: { path: text, max_count: count(15) },
  run: ({ path: requested, max_count }, { repository, cache }) => {
    const path = repository.pathOf(requested);
    const question = { key: ['related', path, max_count], revision: 'HEAD', files: [] };
    return cache.get(repository.layout, question, () => related(repository, path, max_count));
  },
});
