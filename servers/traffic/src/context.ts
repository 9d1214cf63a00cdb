import { statSync } from 'node:fs';
import { nativePath } from '@toolyard/host';
import {
  type CallContext,
  Confinement,
  type Host,
  type OptionValues,
  UsageError,
} from '@toolyard/kit';
import { loadHar } from './har/read.ts';
import { Masker } from './masking/masker.ts';
import { type options, USUAL_TARGET } from './options.ts';
import { Listener } from './proxy/listener.ts';
import { targetsOf } from './proxy/targets.ts';
import { Store } from './records/store.ts';

export interface Dependencies {
  store: Store;
  masker: Masker;
  listeners: Listener[];
  files: Confinement;
}

export type Context = Dependencies & CallContext;

const MB = 1024 * 1024;

export async function open(
  settings: OptionValues<typeof options>,
  host: Host,
): Promise<Dependencies> {
  const notFolder = settings.files.find((path) => !statSync(nativePath(path)).isDirectory());
  if (notFolder) throw new UsageError(`--files needs a folder, and ${notFolder} is not one.`);
  const files = new Confinement(
    settings.files.map((path) => ({ path, readOnly: false })),
    { privatePaths: host.privatePaths },
  );
  const masker = new Masker(settings.mask);
  const store = new Store(masker, {
    requests: settings.keepRequests,
    memory: settings.keepMemory * MB,
    body: Math.floor(Math.min(settings.keepBody, settings.keepMemory / 4) * MB),
  });
  const isUnset = settings.target.length + settings.har.length === 0;
  const targets = targetsOf(isUnset ? [USUAL_TARGET] : settings.target, settings.listen);
  for (const path of settings.har) loadHar(nativePath(path), store);
  const listeners = targets.map((target) => new Listener(target, store, host.log));
  await Promise.all(listeners.map((listener) => listener.open()));
  return { store, masker, listeners, files };
}
