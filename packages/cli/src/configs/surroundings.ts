import { join } from 'node:path';
import type { Surroundings } from '@toolyard/clients';
import { ClientConfig } from '@toolyard/clients/config';
import { OS } from '../machine.ts';
import { readText } from './file.ts';
import { located, type Place } from './places.ts';
import { projectFolder, projectKey } from './project.ts';

/** Reads the other files that may turn a place's entries off. `doubts` names those that cannot be read. */
export async function surroundingsOf(place: Place): Promise<Surroundings & { doubts: string[] }> {
  const { client, scope } = place;
  const switches: Surroundings['switches'] = {};
  const doubts: string[] = [];
  for (const [key, { path, movedBy }] of Object.entries(client.files(OS).switches ?? {})) {
    const file = path.startsWith('~')
      ? located(client, path, movedBy)
      : join(projectFolder(), path);
    if (file === place.path) continue;
    try {
      const text = readText(file);
      if (text) switches[key] = (await ClientConfig.read(client, text, [])).settings;
    } catch (error) {
      doubts.push(
        `Whether ${file} turns off a server of ${client.title} is not known: ${(error as Error).message}.`,
      );
    }
  }
  return { project: projectKey(), isProjects: scope === 'project', switches, doubts };
}
