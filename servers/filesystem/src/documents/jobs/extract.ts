import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type Document,
  isDocumentName,
  labelOf,
  type Part,
  UnknownFormatError,
} from '@toolyard/documents';
import { errorCode } from '@toolyard/host';
import { reasonOf } from '@toolyard/host/threads';
import { headOf } from '../../text/regular-file.ts';
import { type Extract, filesOfExtract } from '../extract.ts';
import { asTyped, withoutMarks } from '../plain-text.ts';
import { scannedPages } from './scans.ts';
import { documentAt, type Source } from './source.ts';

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
    const texts = document.parts.map(textOf);
    save(files.text, texts.join('\n'));
    let line = 1;
    const starts = document.parts.map((part, at): [number, string] => {
      const start = line;
      line += texts[at]?.split('\n').length ?? 0;
      return [start, labelOf(part)];
    });
    found = { kind: 'text', starts, gap: gapIn(document) };
  } catch (error) {
    // The system's errors may pass, so they are not remembered.
    if (errorCode(error) && 'syscall' in (error as Error)) throw error;
    const isPlain = error instanceof UnknownFormatError && !headOf(source.path).includes(0);
    found = isPlain ? { kind: 'plain' } : { kind: 'unread', reason: reasonOf(error) };
  }
  save(files.facts, JSON.stringify(found));
  return found;
}

function textOf({ kind, name = '', markdown }: Part): string {
  const isVerbatim = kind === 'member' && !isDocumentName(name);
  return asTyped(isVerbatim ? markdown : withoutMarks(markdown)).replaceAll('\0', '');
}

function gapIn(document: Document): string | undefined {
  const scans = scannedPages(document);
  if (scans) return `no text on ${scans}`;
  const unread = document.parts.filter(({ markdown }) =>
    /^\[Not read\. (?!It is neither text)/m.test(markdown),
  );
  return (
    unread[0] &&
    `${unread[0].name}${unread.length > 1 ? ` and ${unread.length - 1} more` : ''} not read`
  );
}

/** Another process may be reading the same file, so it appears whole. */
function save(path: string, text: string): void {
  const temporary = `${path}.${Math.random().toString(36).slice(2)}`;
  writeFileSync(temporary, text, { mode: 0o600 });
  renameSync(temporary, path);
}
