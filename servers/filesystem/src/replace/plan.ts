import { type Stats, statSync } from 'node:fs';
import { formatOfName } from '@toolyard/documents/names';
import {
  explain,
  formatSize,
  identityOf,
  interruptible,
  onDisk,
  Pacer,
  RegularFile,
} from '@toolyard/host';
import { type ConfinedPath, type Confinement, clip, ToolError } from '@toolyard/kit';
import { MAX_EDIT_BYTES } from '../edit/apply-edits.ts';
import { type EditableText, editableText } from '../edit/editable-text.ts';
import { lineMapper } from '../edit/line-ends.ts';
import { splitGlobs, wantedBy } from '../search/globs.ts';
import { idleGlobs } from '../search/idle-globs.ts';
import { isBinary, textFormatOf } from '../text/text-format.ts';
import { find } from '../walk/find.ts';
import { Skipped } from '../walk/skipped.ts';
import { Walker } from '../walk/walker.ts';
import { compilePattern, type PatternRequest } from './pattern.ts';
import { type Replaced, replaceText } from './replace-text.ts';
import { compileTemplate } from './template.ts';

const MAX_FILES = 10_000;
const MAX_REGEX_SECONDS = 5;
const SAMPLE_LENGTH = 120;

export interface ReplaceRequest extends PatternRequest {
  replacement: string;
  globs?: string[] | undefined;
  includeIgnored?: boolean | undefined;
}

export interface FileChange extends Pick<Replaced, 'count' | 'longerNames'> {
  path: ConfinedPath;
  seen: Stats;
  bytes: Buffer;
  /** The first changed line as it will be, after its number. */
  sample: string;
}

export interface Plan {
  changes: FileChange[];
  searched: number;
  skipped: Skipped;
}

interface Planning {
  confinement: Confinement;
  signal: AbortSignal;
  /** The most bytes of old content that the changes may have together. */
  maxBytes: number;
}

/** Works out every file's new content, and changes nothing. */
export async function planReplacement(
  root: ConfinedPath,
  request: ReplaceRequest,
  { confinement, signal, maxBytes }: Planning,
): Promise<Plan> {
  const replace = replacerFor(request);
  const { paths, skipped } = await filesAt(root, request, confinement, signal);
  const plan: Plan = { changes: [], searched: 0, skipped };
  const pacer = new Pacer(signal);
  const inodes = new Set<string>();
  let bytes = 0;
  for (const path of paths) {
    if (pacer.isDue) await pacer.pause();
    const source = await readEditable(path, skipped);
    if (!source) continue;
    plan.searched++;
    if (source.isRaw && /[^\0-\x7f]/.test(request.pattern)) skipped.otherEncoding.push(path);
    const change = changeOf(path, source, replace);
    if (!change) continue;
    // Names that are hard links to one file all change with the first.
    const inode = source.seen.nlink > 1 ? identityOf(path) : path;
    if (inodes.has(inode)) continue;
    inodes.add(inode);
    bytes += Math.max(source.seen.size, change.bytes.length);
    if (plan.changes.push(change) > MAX_FILES || bytes > maxBytes) {
      const limit = bytes > maxBytes ? formatSize(maxBytes) : `${MAX_FILES} files`;
      throw new ToolError(`Nothing was changed: one call can change ${limit}, and more match.`, {
        hint: 'Narrow it with path or globs.',
      });
    }
  }
  return plan;
}

function replacerFor(request: ReplaceRequest): (source: EditableText) => Replaced {
  const pattern = compilePattern(request);
  if (!request.regex) return (source) => replaceText(source, pattern, () => request.replacement);
  const template = compileTemplate(request.replacement, pattern.regex);
  return interruptible(
    (source: EditableText) => replaceText(source, pattern, template),
    MAX_REGEX_SECONDS * 1000,
    () => new ToolError(`The regex took over ${MAX_REGEX_SECONDS} seconds.`),
  );
}

async function filesAt(
  root: ConfinedPath,
  { globs, includeIgnored }: ReplaceRequest,
  confinement: Confinement,
  signal: AbortSignal,
): Promise<{ paths: ConfinedPath[]; skipped: Skipped }> {
  if (!statSync(onDisk(root)).isDirectory()) return { paths: [root], skipped: new Skipped() };
  const { wanted, excluded } = splitGlobs(globs);
  const { isWanted, isWantedInAnyCase } = wantedBy(wanted, root);
  const walker = new Walker(root, { excludePatterns: excluded, includeIgnored }, confinement);
  const paths: ConfinedPath[] = [];
  await find(
    walker,
    (relative, entry) =>
      entry.isFile() && isWantedInAnyCase(relative) && !/(^|\/)\.git\//.test(relative),
    signal,
    (path) => (isWanted(walker.fromStart(path)) ? paths : walker.skipped.otherCase).push(path) > 0,
  );
  walker.skipped.links = walker.links;
  walker.skipped.hints = idleGlobs(root, globs, confinement);
  if (paths.length === 0 && wanted.length > 0)
    walker.skipped.hints.unshift('No file matches the globs.');
  return { paths, skipped: walker.skipped };
}

type Source = EditableText & { seen: Stats };

async function readEditable(path: ConfinedPath, skipped: Skipped): Promise<Source | undefined> {
  try {
    using file = new RegularFile(path);
    // RTF and e-mail are text with encodings of their own, which a replacement would miss or garble.
    const format = formatOfName(path);
    if (isBinary(file) || ['rtf', 'eml', 'mbox', 'mhtml'].includes(format ?? ''))
      return void skipped.notText.push(path);
    const bytes = file.readAll(MAX_EDIT_BYTES, 'for editing');
    return { ...editableText(bytes, await textFormatOf(file)), seen: file.stats };
  } catch (error) {
    if (!explain(error)) throw error;
    return void skipped.unreadable.push(path);
  }
}

function changeOf(
  path: ConfinedPath,
  source: Source,
  replace: (source: EditableText) => Replaced,
): FileChange | undefined {
  try {
    const { text, count, firstAt, longerNames } = replace(source);
    if (count === 0) return undefined;
    const bytes = source.toBytes(text);
    return { path, seen: source.seen, bytes, count, longerNames, sample: lineAt(text, firstAt) };
  } catch (cause) {
    if (!(cause instanceof ToolError)) throw cause;
    throw new ToolError(`Nothing was changed, because of ${path}: ${cause.message}`, {
      hint: 'Leave that file out with globs, and use edit_file on it.',
      cause,
    });
  }
}

function lineAt(text: string, at: number): string {
  const start = at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
  const end = text.indexOf('\n', at);
  const from = Math.max(start, at - SAMPLE_LENGTH / 2);
  const shown = clip(text.slice(from, end === -1 ? undefined : end).trim(), SAMPLE_LENGTH);
  return `${lineMapper(text)(at) + 1}: ${from > start ? '…' : ''}${shown}`;
}
