// Each function goes by the text alone, so it gives the same answer on every system.
import { win32 } from 'node:path';

/** How Git Bash, WSL, Cygwin and the path of a URI name a drive. */
const POSIX_DRIVE = /^(?:\/(?:mnt\/|cygdrive\/)?([a-z])|[\\/]([a-z])(?::|%3a))(?:[\\/]|$)/i;
const NAMESPACE = /^[\\/]{2}[?.][\\/](?:(unc[\\/])|(?=[a-z]:[\\/]))/i;
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)/i;

/** `C:\Work` for each of `/c/Work`, `/mnt/c/Work`, `/C:/Work`, `c:/Work` and `\\?\C:\Work`. */
export function windowsSpelling(path: string): string {
  return path
    .replace(POSIX_DRIVE, (_, bare, withColon) => `${bare ?? withColon}:\\`)
    .replace(NAMESPACE, (_, isShare) => (isShare ? '\\\\' : ''))
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase())
    .replaceAll('/', '\\');
}

/**
 * Whether, on Windows, a path is on a network share or device that holds none of the folders. Merely
 * looking at a share sends its machine the user's credentials.
 */
export function isForeignShare(
  path: string,
  folders: string[],
  platform = process.platform,
): boolean {
  if (platform !== 'win32') return false;
  const rootOf = (text: string): string => win32.parse(win32.normalize(text)).root.toLowerCase();
  const root = rootOf(path);
  return root.startsWith('\\\\') && !folders.some((folder) => rootOf(folder) === root);
}

/** Why an absolute path may mean another file than it names, and so pass a rule unseen. */
export function aliasIn(path: string): string | undefined {
  for (const name of namesOf(path)) {
    if (name.includes(':')) return `Windows takes "${name}" for a stream inside a file`;
    if (/[. ]$/.test(name)) return `Windows drops the dot or space at the end of "${name}"`;
  }
  return undefined;
}

/** Why nothing should be made under a name. Node.js can make `nul`, which Explorer cannot delete. */
export function flawOfNewName(name: string): string | undefined {
  if (DEVICE.test(name)) return `Windows keeps the name "${name}" for a device`;
  const sign = [...name].find((character) => character < ' ' || '<>"|?*'.includes(character));
  return sign && `Windows allows no ${JSON.stringify(sign)} in a name`;
}

function namesOf(path: string): string[] {
  return path.slice(win32.parse(path).root.length).split('\\');
}
