import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { CLIENTS, TEAM_FILE } from '@toolyard/clients';
import { realPath } from '@toolyard/host';
import { OS } from '../machine.ts';

let found: string | undefined;

/** The nearest folder, from this one up to its repository's top, that has a team's or a client's file. Else this one. */
export function projectFolder(): string {
  found ??= findProject(process.cwd());
  return found;
}

function findProject(start: string): string {
  const has = (folder: string, name: string): boolean => existsSync(join(folder, name));
  // The files in the home folder are the user's, even where that is a repository.
  const home = realPath(homedir());
  const folders: string[] = [];
  for (let folder = start; folder !== home && !folders.includes(folder); folder = dirname(folder)) {
    folders.push(folder);
    if (has(folder, '.git')) break;
  }
  const clientFiles = CLIENTS.flatMap((client) => {
    const { project, projectVariant } = client.files(OS);
    return [project, projectVariant].flatMap((path) => path?.replace(/\/NAME.*/, '') ?? []);
  });
  const isRepository = has(folders.at(-1) ?? start, '.git');
  const isProject = (folder: string): boolean =>
    has(folder, TEAM_FILE) ||
    ((isRepository || folder === start) && clientFiles.some((name) => has(folder, name)));
  return folders.find(isProject) ?? start;
}

/** The folder as clients write it in the user's file. */
export const projectKey = (folder = projectFolder()): string => folder.replaceAll('\\', '/');
