import { statSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { onDisk, pathOfBytes } from '@toolyard/host';
import type { Confinement } from '@toolyard/kit';

/** One save is often several events. */
const SETTLE_MS = 50;

/** Watches a file through its folder, since editors and this server save by replacing the file. */
export function watchPath(uri: string, changed: () => void, confinement: Confinement): () => void {
  const path = confinement.resolve(uri, 'read');
  const isFolder = statSync(onDisk(path), { throwIfNoEntry: false })?.isDirectory() ?? false;
  let timer: NodeJS.Timeout | undefined;

  const watcher = watch(
    onDisk(isFolder ? path : dirname(path)),
    { persistent: false, encoding: 'buffer' },
    (_, bytes) => {
      const name = bytes && pathOfBytes(bytes);
      const concernsUs =
        !name || (isFolder ? confinement.child(path, name) : name === basename(path));
      // The client may have withdrawn the root since it subscribed.
      if (!concernsUs || confinement.refusal(path, 'read')) return;
      timer ??= setTimeout(() => {
        timer = undefined;
        changed();
      }, SETTLE_MS);
    },
  );
  watcher.on('error', changed);
  return () => {
    clearTimeout(timer);
    watcher.close();
  };
}
