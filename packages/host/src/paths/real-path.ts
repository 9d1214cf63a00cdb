import { basename, dirname, join, resolve, sep } from 'node:path';
import { ToolError } from '../errors.ts';
import { followLinks, namesIn, onDisk, pathOfBytes, readLink } from './byte-names.ts';
import { inDiskCase } from './letter-case.ts';

const MAX_LINKS = 40;

/** Whether `path` is `folder` or lies below it. Both are absolute and normalised. */
export function isWithin(folder: string, path: string): boolean {
  if (!path.startsWith(folder)) return false;
  return path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep);
}

/** Whether a path of one list is, holds or lies in a path of the other. */
export function overlaps(some: string[], others: string[]): boolean {
  return some.some((a) => others.some((b) => isWithin(a, b) || isWithin(b, a)));
}

export function withForwardSlashes(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/');
}

/**
 * Where an absolute path leads, whether or not anything is there yet. A link to nowhere is followed
 * too, since writing through it would create its target.
 */
export function realPath(path: string, links = { left: MAX_LINKS }): string {
  try {
    const real = followLinks(path);
    return process.platform === 'linux' ? inDiskCase(real) : real;
  } catch {
    // Whatever stopped it will stop the real operation too, once the path is known to be allowed.
    if (dirname(path) === path) return path;
  }
  const entry = realEntry(path, links);
  const target = linkTarget(entry);
  if (target === undefined) return entry;
  if (links.left-- === 0) throw new ToolError(`Too many symbolic links: ${path}`);
  return realPath(resolve(dirname(entry), target), links);
}

/** As `realPath`, but a link in last place stands for itself. */
export function realEntry(path: string, links = { left: MAX_LINKS }): string {
  if (dirname(path) === path) return path;
  const parent = realPath(dirname(path), links);
  return join(parent, nameOnDisk(parent, basename(path)));
}

function linkTarget(path: string): string | undefined {
  try {
    return readLink(path);
  } catch {
    return undefined;
  }
}

/** A name with accents or escapes has several spellings, and the disk may hold another. */
function nameOnDisk(folder: string, written: string): string {
  if (/^[ -~]*$/.test(written) && !written.includes('\\')) return written;
  const name = pathOfBytes(Buffer.from(onDisk(written)));
  try {
    const names = namesIn(folder);
    if (names.includes(name)) return name;
    const usual = name.normalize().replace(/(?<=\\x)[\da-f]{2}/gi, (hex) => hex.toUpperCase());
    return names.find((candidate) => candidate.normalize() === usual) ?? name;
  } catch {
    return name;
  }
}
