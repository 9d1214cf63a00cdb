import type { View } from '@toolyard/history';
import { listInput, listSteps, undoInput, undoSteps, viewOf } from '@toolyard/history/tools';
import { defineTool } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { restorerOf } from '../steps/restorer.ts';
import type { GitDetail } from '../steps/step.ts';
import { optionalText } from './arguments.ts';

export const gitUndo = defineTool({
  name: 'git_undo',
  title: 'Undo',
  description: 'Take back your last change to a repository.',
  effect: 'write',
  group: 'undo',
  input: { repo_path: optionalText, ...undoInput },
  run: async ({ repo_path, ...args }, context: Context) =>
    undoSteps(await viewIn(repo_path, context), args),
});

export const gitListChanges = defineTool({
  name: 'git_list_changes',
  title: 'Changes',
  description: 'The steps that git_undo can take back.',
  effect: 'read',
  group: 'undo',
  input: { repo_path: optionalText, ...listInput },
  run: async ({ repo_path, offset }, context: Context) =>
    listSteps(await viewIn(repo_path, context), { offset, budget: context.budget }),
});

/** The caller's steps in one repository, or in all that the server may use. */
async function viewIn(requested: string | undefined, context: Context): Promise<View<GitDetail>> {
  const { history, scope } = context;
  await scope.whenOpened();
  const root = requested && scope.placeOf(requested);
  return viewOf(history, restorerOf(history, scope.settings), context, ({ path }) =>
    root ? path === root : scope.allows(path),
  );
}
