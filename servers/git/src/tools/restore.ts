import { restore } from '../writing/restore.ts';
import { somePaths } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitRestore = repositoryTool({
  name: 'git_restore',
  title: 'Restore',
  description: 'Discard unstaged edits.',
  effect: 'destroy',
  group: 'commit',
  input: { paths: somePaths },
  run: ({ paths }, { writer }) => restore(writer, paths),
});
