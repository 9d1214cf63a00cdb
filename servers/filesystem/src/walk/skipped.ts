import { clip, notice, plural } from '@toolyard/kit';
import { someOf } from '../some-of.ts';

const MAX_NAMED = 3;
const MAX_NAME_LENGTH = 300;

export const IGNORED_NOTE =
  'Skipped .git and what .gitignore ignores; includeIgnored=true includes them.';

/** Keeps count of what a listing left out, so that the result can say so. */
export class Skipped {
  ignored = false;
  blocked = 0;
  unreadable: string[] = [];
  /** Files that match, and whose lines are not all shown. */
  binary: string[] = [];
  /** Files that a replacement passes over. */
  notText: string[] = [];
  /** Files in which a pattern that is not ASCII may have been missed. */
  otherEncoding: string[] = [];
  /** Sentences about documents that were not searched. */
  documents: string[] = [];
  links: string[] = [];
  /** Why nothing may have matched. */
  hints: string[] = [];

  /** What a search says in place of results. */
  get noMatches(): string {
    return this.unreadable.length + this.documents.length > 0
      ? 'Nothing matched in what could be read'
      : 'No matches found';
  }

  /** A notice, or nothing if nothing was left out. */
  describe(): string {
    const notes = [...this.documents, ...this.hints];
    if (this.ignored) notes.push(IGNORED_NOTE);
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
    return notes.length > 0 ? notice(notes.join(' ')) : '';
  }
}

export function somePaths(paths: string[]): string {
  return someOf(
    paths.map((path) => clip(path, MAX_NAME_LENGTH)),
    MAX_NAMED,
  );
}
