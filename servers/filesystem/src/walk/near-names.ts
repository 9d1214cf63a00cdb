import { basename } from 'node:path';
import { errorCode, explain, namesIn, statsOf } from '@toolyard/host';
import { type ConfinedPath, type Confinement, didYouMean, ToolError } from '@toolyard/kit';

/** For a path that is not there, adds the names beside it that may have been meant. */
export function withNearNames(
  error: unknown,
  path: ConfinedPath,
  confinement: Confinement,
): unknown {
  const folder = errorCode(error) === 'ENOENT' ? confinement.parent(path) : undefined;
  if (!folder || !statsOf(folder)?.isDirectory()) return error;
  const names = namesIn(folder).filter((name) => confinement.child(folder, name));
  return new ToolError(explain(error) ?? '', { hint: didYouMean(basename(path), names) });
}
