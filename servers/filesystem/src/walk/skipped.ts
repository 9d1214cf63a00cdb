import { clip, notice, plural } from '@toolyard/kit';
import { someOf } from '../some-of.ts';

const MAX_NAMED = 3;
const MAX_NAME_LENGTH = 300;

export const CASE_NOTE = 'Matching is case-sensitive.';
const UNCOUNTED_NOTE =
  'Not searched, if there are any: links, blocked files, misnamed archives or e-mail, UTF-16 with no byte order mark.';

/** Keeps count of what a listing left out, so that the result can say so. */
export class Skipped {
  /** Ignored files and folders, from where the walk began. */
  ignored: string[] = [];
  /** Whether the record covers only a part of the tree. */
  isPartial = false;
  /** Whether ignore rules held in the rest. */
  mayIgnoreMore = false;
  blocked = 0;
  unreadable: string[] = [];
  /** Files that match, and whose lines are not all shown. */
  binary: string[] = [];
  /** Files that a replacement passes over. */
  notText: string[] = [];
  /** Files in which a match may have been missed. */
  otherEncoding: string[] = [];
  /** Paths that a glob would match in another letter case. */
  otherCase: string[] = [];
  /** Documents and compressed files whose names do not show it. */
  misnamed: string[] = [];
  compressed: string[] = [];
  /** E-mail whose name does not show it. */
  mail: string[] = [];
  /** Sentences about documents that were not searched. */
  documents: string[] = [];
  links: string[] = [];
  /** Why nothing may have matched. */
  hints: string[] = [];

  /** What a search says in place of results. */
  get noMatches(): string {
    return this.unreadable.length + this.documents.length + this.compressed.length > 0
      ? 'Nothing matched in what could be read'
      : 'No matches found';
  }

  /** A notice, or nothing if nothing was left out. */
  describe(): string {
    const notes = [...this.documents, ...this.hints];
    if (this.otherCase.length > 0)
      notes.push(`${CASE_NOTE} Left out: ${somePaths(this.otherCase)}.`);
    if (this.misnamed.length > 0)
      notes.push(
        `Documents or archives under other names are searched only when given as path: ${somePaths(this.misnamed)}.`,
      );
    if (this.mail.length > 0)
      notes.push(
        `E-mail under other names is searched as source, which misses encoded text: ${somePaths(this.mail)}. read_document with find looks in the text.`,
      );
    if (this.compressed.length > 0)
      notes.push(`Compressed, so not searched: ${somePaths(this.compressed)}.`);
    if (this.ignored.length > 0 || this.mayIgnoreMore) {
      const which = this.mayIgnoreMore ? 'any paths that git ignores' : somePaths(this.ignored);
      notes.push(`Skipped ${which}; includeIgnored=true includes ignored paths.`);
    }
    if (this.blocked > 0) {
      const count = plural(this.blocked, 'entry', 'entries');
      notes.push(`Left out ${count} that the server blocks (--allow-credentials, --deny).`);
    }
    if (this.unreadable.length > 0) notes.push(`Could not read ${somePaths(this.unreadable)}.`);
    if (this.notText.length > 0)
      notes.push(`Not plain text, so left alone: ${somePaths(this.notText)}.`);
    if (this.otherEncoding.length > 0)
      notes.push(
        `Matches may be missed in files that are not UTF-8: ${somePaths(this.otherEncoding)}. Search those with encoding.`,
      );
    if (this.links.length > 0) notes.push(`Links are not followed: ${somePaths(this.links)}.`);
    if (this.binary.length > 0) {
      const names = somePaths(this.binary);
      notes.push(`Binary files match too: ${names}. Give one as path to see its lines.`);
    }
    if (this.isPartial) notes.push(UNCOUNTED_NOTE);
    return notes.length > 0 ? notice(notes.join(' ')) : '';
  }
}

export function somePaths(paths: string[]): string {
  return someOf(
    paths.map((path) => clip(path, MAX_NAME_LENGTH)),
    MAX_NAMED,
  );
}
