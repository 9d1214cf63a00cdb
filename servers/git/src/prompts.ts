import { definePrompt, ToolError, z } from '@toolyard/kit';
import type { Context } from './context.ts';
import { rangeOf } from './git/arguments.ts';
import { readChanges } from './reading/changes.ts';
import { readLog } from './reading/log.ts';
import { completeRepository, completeRevision } from './resources.ts';

const repo_path = z.string().optional().describe('Needed if the server has several repositories');

export const commitMessage = definePrompt({
  name: 'commit-message',
  title: 'Write a commit message',
  description: "Write a message for what is staged, in the repository's style.",
  input: { repo_path },
  complete: { repo_path: completeRepository },
  run: async (args, context: Context) => {
    const repository = await context.scope.open(args.repo_path, context);
    const staged = await readChanges(repository, ['diff', '--cached'], {}, context.budget * 0.8);
    if (!staged) throw new ToolError('Nothing is staged.');
    return [
      'Write a commit message for these staged changes: a short subject, then why the change was made, if that is not plain. Do not commit.',
      staged,
      'Follow the style of the latest commits:',
      await readLog(repository, { max_count: 10, oneline: true }, context.budget * 0.2),
    ].join('\n\n');
  },
});

export const reviewBranch = definePrompt({
  name: 'review-branch',
  title: 'Review a branch',
  description: 'Review what a branch adds to its base.',
  input: {
    branch: z.string().optional().describe('The current one by default'),
    base: z.string().optional().describe("The remote's default branch, main or master by default"),
    repo_path,
  },
  complete: { branch: completeRevision, base: completeRevision, repo_path: completeRepository },
  run: async (args, context: Context) => {
    const repository = await context.scope.open(args.repo_path, context);
    const branch = args.branch || 'HEAD';
    let base = args.base;
    for (const usual of ['origin/HEAD', 'main', 'master'])
      base ||= (await repository.idOf(usual)) && usual;
    if (!base) throw new ToolError('Name the base branch.');
    return [
      `Review what ${branch} adds to ${base}. Look for bugs, missing tests and changes that do not belong, and give each ` +
        'with its file and line, the worst first. git_related shows files that may have been forgotten. Change nothing.',
      await readLog(
        repository,
        { max_count: 100, revision: `${base}..${branch}`, oneline: true },
        context.budget * 0.2,
      ),
      await readChanges(
        repository,
        ['diff', rangeOf(`${base}...${branch}`)],
        {},
        context.budget * 0.8,
      ),
    ].join('\n\n');
  },
});
