import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** The command that runs a package's build in a folder. Undefined where that is another package, or is not built. */
export function buildIn(folder: string, identifier: string | undefined): string[] | undefined {
  const file = join(/* turbopackIgnore: true */ folder, 'package.json');
  const { name, bin = {} } = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const [path] = typeof bin === 'string' ? [bin] : Object.values<string>(bin);
  const script = path && join(/* turbopackIgnore: true */ folder, path);
  if (name !== identifier || !script || !existsSync(script)) return undefined;
  // The Node that its native modules were installed for. A desktop client may have no other on its PATH.
  const workspaceNode = join(
    /* turbopackIgnore: true */ folder,
    '../../node_modules/node/bin',
    basename(process.execPath),
  );
  return [existsSync(workspaceNode) ? workspaceNode : process.execPath, script];
}
