import { basename, dirname, extname, join, relative } from 'node:path';
import { OUTPUT_FORMATS } from '@toolyard/documents/pictures';
import { globMatcher, isWithin, statsOf, withForwardSlashes } from '@toolyard/host';
import { type ConfinedPath, type Confinement, ToolError } from '@toolyard/kit';
import { meansFolder } from '../changes/rearrange.ts';
import type { Conversion } from '../documents/jobs/convert.ts';
import { find } from '../walk/find.ts';
import { Skipped } from '../walk/skipped.ts';
import { Walker } from '../walk/walker.ts';

const MAX_FILES = 5000;
const FORMATS: Record<string, Conversion['format']> = {
  ...Object.fromEntries(OUTPUT_FORMATS.map((format) => [format, format])),
  jpg: 'jpeg',
  tif: 'tiff',
  md: 'md',
  markdown: 'md',
  csv: 'csv',
};

export interface Naming {
  source: string;
  destination?: string | undefined;
  format?: string | undefined;
}

export interface Target {
  from: ConfinedPath;
  to: ConfinedPath;
  format: Conversion['format'];
}

/** What is to be made of which file. A glob's matches keep their subfolders in the destination. */
export async function targetsOf(
  { source, destination, format }: Naming,
  confinement: Confinement,
  signal: AbortSignal,
): Promise<{ targets: Target[]; skipped: Skipped }> {
  const { root, files, isGlob, skipped } = await sourcesOf(source, confinement, signal);
  const place = destination ? confinement.resolve(destination, 'write') : undefined;
  const isFolder =
    !destination ||
    meansFolder(destination) ||
    !extname(destination) ||
    statsOf(place ?? '')?.isDirectory();
  if (isGlob && !isFolder)
    throw new ToolError('For a glob, the destination is a folder. End it with a slash.');

  if (place && !isFolder) {
    const named = formatNamed(extname(place));
    if (format && formatNamed(format) !== named)
      throw new ToolError(`The format ${format} does not go with the name ${basename(place)}.`);
    return { targets: files.map((from) => ({ from, to: place, format: named })), skipped };
  }
  // What an earlier call has made is no source for this one.
  const isOutput = (file: string): boolean =>
    !!place && !isWithin(place, root) && isWithin(place, file);
  const targets = files
    .filter((from) => !isOutput(from))
    .map((from) => {
      const extension = format?.replace(/^\./, '').toLowerCase() ?? extname(from).slice(1);
      const name = `${basename(from, extname(from))}.${extension === 'markdown' ? 'md' : extension}`;
      const to = join(place ?? root, relative(root, dirname(from)), name);
      return { from, to: confinement.resolveEntry(to, 'write'), format: formatNamed(extension) };
    });
  return { targets, skipped };
}

function formatNamed(name: string): Conversion['format'] {
  const key = name.replace(/^\./, '').toLowerCase();
  if (Object.hasOwn(FORMATS, key)) return FORMATS[key] as Conversion['format'];
  throw new ToolError(`Files cannot be saved as "${key}".`, {
    hint: `Give a format: ${Object.keys(FORMATS).join(', ')}.`,
  });
}

async function sourcesOf(
  source: string,
  confinement: Confinement,
  signal: AbortSignal,
): Promise<{ root: string; files: ConfinedPath[]; isGlob: boolean; skipped: Skipped }> {
  const names = withForwardSlashes(source).split('/');
  const firstWild = names.findIndex((name) => /[*?{]/.test(name));
  const literal = !/\*/.test(source) && confinement.resolve(source, 'read');
  if (literal && (firstWild === -1 || statsOf(literal))) {
    if (statsOf(literal)?.isDirectory())
      throw new ToolError(`${literal} is a directory.`, { hint: 'Add a glob, such as /*.jpg.' });
    return { root: dirname(literal), files: [literal], isGlob: false, skipped: new Skipped() };
  }
  const root = confinement.resolve(names.slice(0, firstWild).join('/') || '.', 'read');
  const glob = names.length === 1 ? source : `/${names.slice(firstWild).join('/')}`;
  // Cameras write IMG_1.JPG, and people *.jpg.
  const isMatch = globMatcher([glob], { root, ignoreCase: true });
  const walker = new Walker(root, {}, confinement);
  const files: ConfinedPath[] = [];
  await find(
    walker,
    (path, entry) => entry.isFile() && isMatch(path),
    signal,
    (path) => files.push(path) <= MAX_FILES,
  );
  if (files.length > MAX_FILES)
    throw new ToolError(`Over ${MAX_FILES} files match. Narrow the glob.`);
  if (files.length === 0)
    throw new ToolError(`No file matches ${source}.${walker.skipped.describe()}`);
  return { root, files, isGlob: true, skipped: walker.skipped };
}
