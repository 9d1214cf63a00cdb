import { basename, dirname } from 'node:path';
import { globMatcher, statsOf } from '@toolyard/host';
import { type Confinement, plural, ToolError } from '@toolyard/kit';
import { meansFolder } from '../changes/rearrange.ts';
import type { Context } from '../context.ts';
import { listFolder } from '../walk/list.ts';
import { moveMany, type Request } from './move-many.ts';

/** Makes the moves, with one for each file that a glob matches before anything has moved. */
export async function moveWithGlobs(
  requests: Request[],
  maxMoves: number,
  context: Context,
): Promise<string> {
  const { confinement } = context;
  if (!requests.some((request) => isGlob(request, confinement))) return moveMany(requests, context);

  const moves: Request[] = [];
  const counts: string[] = [];
  const footers = new Set<string>();
  // A glob passes over what earlier moves take, so that a last `*` means all the rest.
  const taken = new Set<string>();
  for (const request of requests) {
    const { source, destination } = request;
    if (!isGlob(request, confinement)) {
      taken.add(confinement.resolveEntry(source, 'write'));
      moves.push(request);
      continue;
    }
    const { files, footer } = matchesOf(source, confinement);
    const left = files.filter((path) => !taken.has(path));
    if (left.length === 0)
      throw new ToolError(
        `Nothing was moved, because ${source} matches no file that is left to move.${footer}`,
        {
          hint: 'A glob takes no folders, and does not look inside them.',
        },
      );
    if (moves.length + left.length > maxMoves)
      throw new ToolError(`Nothing was moved, because that makes over ${maxMoves} moves.`);
    for (const path of left) {
      taken.add(path);
      moves.push({ source: path, destination });
    }
    counts.push(`${source}: ${plural(left.length, 'file')}`);
    footers.add(footer);
  }
  return `${counts.join('\n')}\n${await moveMany(moves, context)}${[...footers].join('')}`;
}

function isGlob({ source, destination }: Request, confinement: Confinement): boolean {
  return (
    source.includes('*') &&
    meansFolder(destination) &&
    !statsOf(confinement.resolveEntry(source, 'write'))
  );
}

/** Unlike a search, this stays in one folder: files in its subfolders are already put away. */
function matchesOf(source: string, confinement: Confinement): { files: string[]; footer: string } {
  const glob = basename(source);
  if (meansFolder(source) || dirname(source).includes('*') || glob.includes('**'))
    throw new ToolError(
      `Nothing was moved, because a glob takes only one folder's files: ${source}`,
      {
        hint: 'Give one for each folder, such as photos/*.jpg.',
      },
    );
  const folder = confinement.resolve(dirname(source), 'read');
  const { entries, footer } = listFolder(folder, confinement);
  // Cameras write IMG_1.JPG, and people *.jpg.
  const isMatch = globMatcher([glob], { ignoreCase: true });
  const isMeant = (name: string): boolean =>
    isMatch(name) && (!name.startsWith('.') || glob.startsWith('.'));
  const files = entries.filter(({ name, isDirectory }) => !isDirectory && isMeant(name));
  return { files: files.map(({ path }) => path), footer };
}
