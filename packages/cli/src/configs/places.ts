import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { CLIENTS, type Client, clientById, type Scope } from '@toolyard/clients';
import { UsageError } from '../errors.ts';
import { expandPath, OS } from '../machine.ts';
import { projectFolder, projectKey } from './project.ts';

/** A part of a config file that holds servers. */
export interface Place {
  client: Client;
  /** `local` is for this project, and in the user's file. */
  scope: Scope | 'local';
  path: string;
  root?: string[];
  /** One of the client's `userOthers`, which stays when its last entry goes. */
  isOther?: boolean;
}

export interface Where {
  client?: string[] | undefined;
  scope?: Scope | undefined;
  file?: string | undefined;
}

/** The clients that `--client` names. */
export function namedClients({ client = [], file }: Where): Client[] {
  const ids = [...new Set(client.flatMap((id) => id.split(',')))];
  if (file && ids.length !== 1)
    throw new UsageError('--file needs one --client, to know its format.');
  return ids.map((id) => {
    const found = clientById(id);
    if (found) return found;
    throw new UsageError(
      `There is no client "${id}". There are: ${CLIENTS.map((known) => known.id).join(', ')}.`,
    );
  });
}

export function installedClients(): Client[] {
  return CLIENTS.filter((client) => {
    const { markers, project, isProjectBorrowed } = client.files(OS);
    const user = pathOf(client, 'user', 'NAME');
    const folders = markers?.map((marker) => located(client, marker)) ?? [user && dirname(user)];
    const signs = [
      user,
      ...folders,
      !isProjectBorrowed && project && join(projectFolder(), project),
    ];
    return signs.some((path) => path && existsSync(path));
  });
}

/** The file in which a client keeps the entry of this name, if it has one for the scope. */
export function pathOf(client: Client, scope: Scope, name: string): string | undefined {
  const { project, projectVariant, user, userVariants = [] } = client.files(OS);
  if (scope === 'project') {
    const hasVariant = projectVariant && existsSync(join(projectFolder(), projectVariant));
    const path = hasVariant ? projectVariant : project;
    return path && join(projectFolder(), path.replace('NAME', name));
  }
  const variant = userVariants.flatMap((pattern) => present(located(client, pattern))).at(0);
  return variant ?? (user && located(client, user.replace('NAME', name)));
}

/** Every place that exists, of the clients and scope asked for. */
export function placesOf(where: Where): Place[] {
  const named = namedClients(where);
  const places = (named.length > 0 ? named : CLIENTS).flatMap((client): Place[] => {
    if (where.file) return [{ client, scope: where.scope ?? 'user', path: resolve(where.file) }];
    const [user = [], project = []] = (['user', 'project'] as const).map((scope) => {
      const path = pathOf(client, scope, '*');
      return (path ? present(path) : []).filter(existsSync);
    });
    const roots = [...new Set([projectFolder(), process.cwd()])].flatMap((folder) =>
      client.projectRoot ? [client.projectRoot(projectKey(folder))] : [],
    );
    const own: Place[] = [
      ...user.map((path) => ({ client, scope: 'user' as const, path })),
      ...(client.files(OS).userOthers ?? [])
        .flatMap((pattern) => present(located(client, pattern)))
        .map((path) => ({ client, scope: 'user' as const, path, isOther: true })),
      // In the home folder, a project's file may be the user's.
      ...project
        .filter((path) => where.scope === 'project' || !user.includes(path))
        .map((path) => ({ client, scope: 'project' as const, path })),
      ...roots.flatMap((root) =>
        user.map((path) => ({ client, scope: 'local' as const, path, root })),
      ),
    ];
    return own.filter(
      ({ scope }) => !where.scope || (scope === 'user') === (where.scope === 'user'),
    );
  });
  // A file that two clients read counts once, as the first one's.
  return places.filter(
    ({ client, path }) => places.find((place) => place.path === path)?.client === client,
  );
}

/** Where one of the user's paths is on this machine. */
export function located(client: Client, path: string, movedBy = client.files(OS).movedBy): string {
  const { variable = '', prefix = '' } = movedBy ?? {};
  const moved = process.env[variable];
  return resolve(
    moved && path.startsWith(prefix) ? join(moved, path.slice(prefix.length)) : expandPath(path),
  );
}

/** The path if it is there; or, where one name in it has a `*`, the paths for each name that matches. */
export function present(path: string): string[] {
  const [, patterned, rest = ''] = /^([^*]*\*[^\\/]*)(.*)$/.exec(path) ?? [];
  if (!patterned) return existsSync(path) ? [path] : [];
  const [start = '', end = ''] = basename(patterned).split('*');
  const folder = dirname(patterned);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name.startsWith(start) && name.endsWith(end))
    .map((name) => join(folder, name, rest));
}
