import { statSync } from 'node:fs';
import { join } from 'node:path';
import { History } from '@toolyard/history';
import { explain, nativePath } from '@toolyard/host';
import {
  type AllowedFolder,
  type CallContext,
  Confinement,
  type Host,
  type OptionValues,
  UsageError,
} from '@toolyard/kit';
import { Documents } from './documents/documents.ts';
import type { Extracts } from './documents/extracts.ts';
import type { options } from './options.ts';
import { LineIndexes } from './text/line-index.ts';
import type { FileStep } from './undo/step.ts';

export interface Dependencies {
  confinement: Confinement;
  lineIndexes: LineIndexes;
  history: History<FileStep>;
  documents: Documents;
  /** Loaded by the first search that meets a document. */
  extracts: () => Promise<Extracts>;
}

export type Context = Dependencies & CallContext;

type Settings = OptionValues<typeof options> & { readOnly: boolean; timeout: number };

export function open(settings: Settings, host: Host): Dependencies {
  const { readOnly } = settings;
  const history = new History<FileStep>('filesystem', settings);
  const named = [
    ...settings.directory.map((path) => ({ path, readOnly })),
    ...settings.readOnlyDir.map((path) => ({ path, readOnly: true })),
  ];
  const confinement = new Confinement(usableFolders(named, host), {
    ...settings,
    privatePaths: [...history.privatePaths, ...host.privatePaths],
  });
  if (named.length === 0) {
    host.followRoots((paths) => confinement.setFolders(paths.map((path) => ({ path, readOnly }))));
  }
  const documents = new Documents(confinement, settings);
  const keeping = { folder: join(history.folder, 'document-text'), ...history.caps };
  let loading: Promise<Extracts> | undefined;
  const extracts = (): Promise<Extracts> => {
    loading ??= import('./documents/extracts.ts').then(
      ({ Extracts }) => new Extracts(documents, keeping),
    );
    return loading;
  };
  return { confinement, lineIndexes: new LineIndexes(), history, documents, extracts };
}

/**
 * One unplugged disk should not keep the other folders from being served. A missing read-only
 * folder does stop the start: if it is a typo, the folder that was meant would be writable.
 */
function usableFolders(named: AllowedFolder[], { log }: Host): AllowedFolder[] {
  const problems: string[] = [];
  const anyWritable = named.some(({ readOnly }) => !readOnly);
  const usable = named.filter(({ path, readOnly }) => {
    const problem = problemWith(path);
    if (problem && readOnly && anyWritable) throw new UsageError(problem);
    if (problem) problems.push(problem);
    return !problem;
  });
  if (usable.length === 0 && problems.length > 0) throw new UsageError(problems.join('\n'));
  for (const problem of problems) log('warn', `Left out a directory. ${problem}`);
  return usable;
}

function problemWith(path: string): string | undefined {
  try {
    return statSync(nativePath(path)).isDirectory() ? undefined : `Not a directory: ${path}`;
  } catch (error) {
    return explain(error) ?? String(error);
  }
}
