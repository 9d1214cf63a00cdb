import { resolve } from 'node:path';
import { nativePath, realPath, statsOf } from '@toolyard/host';
import {
  type CallContext,
  Confinement,
  type Host,
  type OptionValues,
  UsageError,
} from '@toolyard/kit';
import type { options } from './options.ts';
import { Project } from './project/project.ts';

export interface Dependencies {
  project: Project;
}

export type Context = Dependencies & CallContext;

export function open(
  { directory, ...rules }: OptionValues<typeof options>,
  host: Host,
): Dependencies {
  const missing = directory.find(
    (path) => !statsOf(realPath(resolve(nativePath(path))))?.isDirectory(),
  );
  if (missing) throw new UsageError(`Not a directory: ${missing}`);
  const confinement = new Confinement([], { ...rules, privatePaths: host.privatePaths });
  const allow = (paths: string[]): void =>
    confinement.setFolders(paths.map((path) => ({ path, readOnly: true })));
  if (directory.length > 0) allow(directory);
  else host.followRoots(allow);
  return { project: new Project(confinement) };
}
