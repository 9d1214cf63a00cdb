import { homedir } from 'node:os';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ToolError } from '../errors.ts';
import { windowsSpelling } from './windows-paths.ts';

/**
 * A path that a person or a model wrote, as this system spells it. It may start with `~`, be a
 * `file:` URL, or on Windows name its drive as `/c/Work` does. A relative path stays relative.
 */
export function nativePath(written: string): string {
  const path = /^file:\//i.test(written) ? pathOfUrl(written) : expandHome(written);
  return sep === '\\' ? windowsSpelling(path) : path;
}

export function expandHome(path: string): string {
  return path === '~' || path.startsWith('~/') || path.startsWith(`~${sep}`)
    ? homedir() + path.slice(1)
    : path;
}

function pathOfUrl(url: string): string {
  try {
    // Many writers escape nothing. Read as a URL, `/work/C#/app` would end at the `#`.
    return fileURLToPath(url.replace(/[#?]|%(?![\da-f]{2})/gi, encodeURIComponent));
  } catch (cause) {
    throw new ToolError(`${url} is not the URI of a local file.`, { cause });
  }
}
