import { statSync } from 'node:fs';
import { History } from '@toolyard/history';
import { nativePath } from '@toolyard/host';
import {
  type CallContext,
  Confinement,
  type Host,
  type OptionValues,
  UsageError,
} from '@toolyard/kit';
import { Databases } from './databases.ts';
import { assertDriverRuns } from './engine/node-version.ts';
import { Memo } from './memo.ts';
import type { options } from './options.ts';
import type { SqlStep } from './undo/step.ts';

export interface Dependencies {
  databases: Databases;
  files: Confinement;
  history: History<SqlStep>;
  memo: Memo;
}

export type Context = Dependencies & CallContext;

type Settings = OptionValues<typeof options> & { readOnly: boolean; timeout: number };

/** A stray file under one of these names would be taken for part of the database. */
const COMPANIONS = ['', '-journal', '-wal', '-shm'];

export function open(settings: Settings, host: Host): Dependencies {
  assertDriverRuns();
  const notFolder = settings.files.find((path) => !statSync(nativePath(path)).isDirectory());
  if (notFolder) throw new UsageError(`--files needs a folder, and ${notFolder} is not one.`);
  const databases = new Databases(settings.dbPath, settings);
  const history = new History<SqlStep>('sqlite', settings);
  const own = databases.paths.flatMap((path) => COMPANIONS.map((suffix) => path + suffix));
  const files = new Confinement(
    settings.files.map((path) => ({ path, readOnly: false })),
    {
      allowCredentials: settings.allowCredentials,
      privatePaths: [...own, ...history.privatePaths, ...host.privatePaths],
    },
  );
  return { databases, files, history, memo: new Memo() };
}
