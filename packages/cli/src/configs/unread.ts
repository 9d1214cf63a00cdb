import { CLIENTS, type Client } from '@toolyard/clients';
import { OS } from '../machine.ts';
import { located, namedClients, present, type Where } from './places.ts';
import { readPlace } from './read.ts';

export interface UnreadFile {
  client: string;
  file: string;
  message: string;
}

/** The files on this machine that may make a client's servers differ from those that are listed. */
export async function unreadFiles(where: Where): Promise<UnreadFile[]> {
  if (where.file) return [];
  const named = namedClients(where);
  const found: UnreadFile[] = [];
  for (const client of named.length > 0 ? named : CLIENTS) {
    for (const { path, variable = '', root, holds } of client.files(OS).unread ?? []) {
      // Only an administrator's file, which has no `root`, bears on a project's servers too.
      if (root && where.scope === 'project') continue;
      for (const file of visible(process.env[variable] || located(client, path))) {
        if (root && !(await mayHaveEntries(client, file, root))) continue;
        const message = `${client.title} also has ${file}, which is not read here. It holds ${holds}.`;
        found.push({ client: client.id, file, message });
      }
    }
  }
  return found;
}

/** An administrator's folder may be closed to this user. Then the pattern stands for its files. */
function visible(pattern: string): string[] {
  try {
    return present(pattern).flatMap(present);
  } catch {
    return [pattern];
  }
}

function mayHaveEntries(client: Client, path: string, root: string[]): Promise<boolean> {
  return readPlace({ client, scope: 'user', path, root }).then(
    ({ config }) => config.entries.size > 0,
    () => true,
  );
}
