import { basename } from 'node:path';
import { defineResource } from '@toolyard/kit';
import type { Context } from './context.ts';
import { showFile } from './reading/show.ts';
import { readStatus } from './reading/status.ts';

/** A repository's folder name, or its whole path where two share one. */
function repositoryNames({ scope: { repositories } }: Context): string[] {
  const names = repositories.map((path) => basename(path));
  return repositories.map((path) =>
    names.indexOf(basename(path)) === names.lastIndexOf(basename(path)) ? basename(path) : path,
  );
}

export function completeRepository(typed: string, context: Context): string[] {
  return repositoryNames(context).filter((name) => name.startsWith(typed));
}

export async function completeRevision(
  typed: string,
  context: Context,
  others: Record<string, string>,
): Promise<string[]> {
  const repository = await context.scope.open(others.repository ?? others.repo_path, context);
  const refs = await repository.read([
    'for-each-ref',
    '--format=%(refname:lstrip=2)',
    'refs/heads',
    'refs/tags',
    'refs/remotes',
  ]);
  return ['HEAD', ...refs].filter((name) => name.startsWith(typed));
}

export const status = defineResource<Context>({
  name: 'status',
  title: 'Status',
  description: 'The branch, and what is staged, changed or untracked.',
  uri: 'git://repositories/{repository}/status',
  mimeType: 'text/plain',
  list: (context) =>
    repositoryNames(context).map((name) => ({
      uri: `git://repositories/${encodeURIComponent(name)}/status`,
      name: `${name} status`,
      description: `The status of ${name}.`,
      mimeType: 'text/plain',
    })),
  read: async ({ variables }, context) => ({
    text: await readStatus(await context.scope.open(variables.repository, context), context.budget),
  }),
  complete: { repository: completeRepository },
});

export const file = defineResource<Context>({
  name: 'file',
  title: 'A file at a revision',
  description: 'A text file as it was at a branch, tag or commit.',
  uri: 'git://repositories/{repository}/files/{revision}/{+path}',
  mimeType: 'text/plain',
  read: async ({ variables: { repository, revision = '', path = '' } }, context) => ({
    text: await showFile(
      await context.scope.open(repository, context),
      revision,
      path,
      context.budget,
    ),
  }),
  complete: { repository: completeRepository, revision: completeRevision },
});
