import { notice, plural } from '@toolyard/kit';

const MAX_NAMED = 3;

export const IGNORED_NOTE =
  'Skipped .git and what .gitignore ignores; includeIgnored=true takes them in.';

/** Keeps count of what a listing left out, so that the result can say so. */
export class Skipped {
  ignored = false;
  shut = 0;
  readonly unreadable: string[] = [];

  /** A notice, or nothing if nothing was left out. */
  describe(): string {
    const notes: string[] = [];
    if (this.ignored) notes.push(IGNORED_NOTE);
    if (this.shut > 0) {
      const count = plural(this.shut, 'entry', 'entries');
      notes.push(`Left out ${count} that the server shuts (--allow-credentials, --deny).`);
    }
    if (this.unreadable.length > 0) {
      const more = this.unreadable.length - MAX_NAMED;
      const names = this.unreadable.slice(0, MAX_NAMED).join(', ');
      notes.push(`Could not read ${names}${more > 0 ? ` and ${more} more` : ''}.`);
    }
    return notes.length > 0 ? notice(notes.join(' ')) : '';
  }
}
