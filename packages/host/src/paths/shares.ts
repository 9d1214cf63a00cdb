import { win32 } from 'node:path';

/**
 * Whether, on Windows, a path is on a network share or device that holds none of the folders. Merely
 * looking at a share sends its machine the user's credentials, so this goes by the text alone.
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
