import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  formatOfName,
  isDocumentName,
  labelOf,
  type Part,
  UnknownFormatError,
} from '@toolyard/documents';
import { errorCode, headOf, rename } from '@toolyard/host';
import { reasonOf } from '@toolyard/host/threads';
import { type Extract, filesOfExtract } from '../extract.ts';
import { bridgePages, linesWithoutMarks } from '../plain-text.ts';
import { seamsBetween } from '../seams.ts';
import { gapIn } from './gaps.ts';
import { documentAt, type Source } from './source.ts';

/** NULs, soft hyphens and zero-width spaces. */
const UNSEEN = /[\0\u00ad\u200b]/g;
const PAGE_MARK = /\n(?:<!-- Page \d+ -->|#+ Page \d+)\n/;

/** Saves a document's text for ripgrep at `place`, with what a search must know about it. */
export async function extract({
  source,
  place,
}: {
  source: Source;
  place: string;
}): Promise<Extract> {
  const files = filesOfExtract(place);
  mkdirSync(dirname(place), { recursive: true, mode: 0o700 });
  let found: Extract;
  try {
    const document = await documentAt(source, { allMembers: true });
    const pages = document.parts.map((part) => linesOf(part, document.format));
    for (const [at, part] of document.parts.entries())
      if (part.kind === 'page') bridgePages(pages[at] ?? [], pages[at + 1] ?? []);
    const sections = document.parts.map((part, at) => ({
      label: labelOf(part),
      lines: pages[at] ?? [],
    }));
    const seams = document.parts.flatMap((part, at) =>
      seamsAfter(part, pages[at] ?? [], pages[at + 1] ?? []),
    );
    const text = pages.flat().join('\n');
    found = {
      kind: 'text',
      starts: saveLines(files.text, sections),
      seams: seams.length > 0 ? saveLines(files.seams, seams) : [],
      gap: gapIn(document, text),
      hasPictures: text.includes('[Picture'),
    };
  } catch (error) {
    // The system's errors may pass, so they are not remembered.
    if (errorCode(error) && 'syscall' in (error as Error)) throw error;
    found = afterFailure(source, error);
  }
  save(files.facts, JSON.stringify(found));
  return found;
}

function afterFailure({ path }: Source, error: unknown): Extract {
  if (error instanceof UnknownFormatError && !headOf(path).includes(0)) return { kind: 'plain' };
  const reason = reasonOf(error);
  // A mailbox may be far too large to read, and much of its text stands in it as it is.
  if (formatOfName(path) !== 'mbox') return { kind: 'unread', reason };
  return { kind: 'plain', gap: `searched as source, which misses encoded text. ${reason}` };
}

function linesOf({ kind, name = '', markdown }: Part, format: string): string[] {
  if (kind !== 'member') return linesWithoutMarks(markdown, format);
  if (!isDocumentName(name)) return markdown.split('\n');
  return linesWithoutMarks(markdown, formatOfName(name));
}

interface Section {
  label: string;
  lines: string[];
}

function seamsAfter(part: Part, lines: string[], next: string[]): Section[] {
  if (part.kind === 'page') return [{ label: labelOf(part), lines: seamsBetween(lines, next) }];
  // A PDF in a zip or an e-mail is one part, with its pages marked.
  const pages = lines
    .join('\n')
    .split(PAGE_MARK)
    .map((page) => page.split('\n'));
  return pages.slice(1).map((page, at) => ({
    label: labelOf(part),
    // The mark keeps the last line from the first, so that pair is needed too.
    lines: seamsBetween(pages[at] ?? [], ['', ...page]),
  }));
}

/** Returns the line at which each section starts. */
function saveLines(path: string, sections: Section[]): [number, string][] {
  save(
    path,
    sections
      .flatMap(({ lines }) => lines)
      .join('\n')
      .normalize()
      .replace(UNSEEN, ''),
  );
  let line = 1;
  return sections.map(({ label, lines }) => {
    const start = line;
    line += lines.length;
    return [start, label];
  });
}

/** Another process may be reading the same file, so it appears whole. */
function save(path: string, text: string): void {
  const temporary = `${path}.${Math.random().toString(36).slice(2)}`;
  writeFileSync(temporary, text, { mode: 0o600 });
  rename(temporary, path);
}
