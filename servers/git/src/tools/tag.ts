import { ToolError } from '@toolyard/kit';
import { commitOf, onlyIf, plainName } from '../git/arguments.ts';
import { isKept } from '../writing/safeguards.ts';
import { optionalText, text, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitTag = repositoryTool({
  name: 'git_tag',
  title: 'Tag',
  description: 'Create a tag, annotated if it has a message, or delete one.',
  effect: 'destroy',
  group: 'branch',
  input: { name: text, revision: optionalText, message: optionalText, delete: toggle },
  run: async ({ name, revision, message, delete: deletes }, { repository, writer }) => {
    const ref = `refs/tags/${plainName(name)}`;
    if (!deletes) {
      // By default git would strip the lines that start with #.
      const annotation = onlyIf(message, '--file=-', '--cleanup=whitespace');
      const args = ['tag', ...annotation, name, commitOf(revision || 'HEAD')];
      await writer.step(`the creation of tag ${name}`, { refs: [ref] }, () =>
        repository.write(args, { input: message }),
      );
      return `Tagged ${await repository.idOf(commitOf(ref))} as ${name}`;
    }
    if ((await repository.idOf(commitOf(ref))) && !(await isKept(repository, ref, ref))) {
      throw new ToolError(`The commits of ${name} are on no branch or other tag.`, {
        hint: 'Keep them with git_create_branch first.',
      });
    }
    const { said } = await writer.step(`the deletion of tag ${name}`, { refs: [ref] }, () =>
      repository.write(['tag', '--delete', name]),
    );
    return said;
  },
});
