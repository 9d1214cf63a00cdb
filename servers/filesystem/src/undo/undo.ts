import { type Entry, entriesIn, type View } from '@toolyard/history';
import { type UndoArguments, undoSteps, viewOf } from '@toolyard/history/tools';
import { isWithin, overlaps, statsOf } from '@toolyard/host';
import { type ConfinedPath, type Confinement, ToolError } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { restorerOf } from './restorer.ts';
import { type FileStep, pathsOf } from './step.ts';

/** The caller's steps in the folders that it may write now. */
export function callersView(context: Context): View<FileStep> {
  const { history, confinement } = context;
  const restorer = restorerOf(history, () => confinement);
  return viewOf(history, restorer, context, (step) =>
    pathsOf(step).every((path) => !confinement.refusal(path, 'write')),
  );
}

/** With `path`, takes the latest changes at or below it, whichever run of the server made them. */
export function undoChanges(
  { path, ...request }: UndoArguments & { path?: string | undefined },
  context: Context,
): Promise<string> {
  const view = callersView(context);
  if (path === undefined) return undoSteps(view, request);
  if (request.id) throw new ToolError('Give id or path, not both.');
  const meant = meantBy(path, view, context.confinement);
  return undoSteps(view, request, (entry) => isAt(meant, entry));
}

/** A link stands for itself if it was moved, and for its target if that was written through it. */
function meantBy(path: string, view: View<FileStep>, confinement: Confinement): ConfinedPath {
  const entry = confinement.resolveEntry(path, 'write');
  if (!statsOf(entry)?.isSymbolicLink()) return entry;
  for (const { step } of entriesIn(view)) if (pathsOf(step.record).includes(entry)) return entry;
  return confinement.resolve(path, 'write');
}

function isAt(path: ConfinedPath, { step: { record }, change }: Entry<FileStep>): boolean {
  const paths = pathsOf(record);
  const isMeant = (touched: string): boolean => isWithin(path, touched);
  if (record.kind === 'batch' ? paths.every(isMeant) : paths.some(isMeant)) return true;
  if (record.kind === 'mkdir' || record.kind === 'rmdir' || !overlaps(paths, [path])) return false;
  throw new ToolError(`The last change to ${path} was part of ${change.summary}.`, {
    hint: `Give id=${change.id} to take back all of it.`,
  });
}
