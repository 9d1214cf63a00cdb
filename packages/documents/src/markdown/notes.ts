// What stands beside the text: notes, comments, headers, and the names of things that are not text.
import { DocumentError } from '../errors.ts';

type NoteKind = 'footnote' | 'endnote' | 'comment';

/** Numbers notes in the order of their marks, and writes them as Markdown footnotes. */
export class Notes {
  readonly #notes: Record<NoteKind, string[]> = { footnote: [], endnote: [], comment: [] };

  /** Returns the mark to put in the text. */
  add(kind: NoteKind, markdown: string): string {
    const notes = this.#notes[kind];
    const mark = `[^${kind === 'footnote' ? '' : `${kind}-`}${notes.length + 1}]`;
    notes.push(`${mark}: ${markdown.replace(/\n(?=.)/g, '\n    ')}`);
    return mark;
  }

  markdown(): string {
    return joinMarkdown(Object.values(this.#notes).flat());
  }
}

export const joinMarkdown = (blocks: (string | undefined)[]): string =>
  blocks.filter(Boolean).join('\n\n');

export function comment(author: string | undefined, markdown: string, place = ''): string {
  return labelled(
    `Comment${place && ` on ${place}`}${author?.trim() ? ` by ${author}` : ''}`,
    markdown,
  );
}

/** Empty if there is nothing to label. */
export function labelled(label: string, markdown: string): string {
  if (!markdown) return '';
  return `${label}:${/^([-#|>`]|\d+[.)] )/.test(markdown) ? '\n\n' : ' '}${markdown}`;
}

/** Each text once, since every section repeats its header. */
export function labelledOnce(label: string, texts: string[]): string {
  return joinMarkdown([...new Set(texts)].map((text) => labelled(label, text)));
}

/** Names what has no text to read, at its place. */
export function placeholder(kind: string, description?: string): string {
  const text = description?.replace(/\s+/g, ' ').trim();
  return text ? `[${kind}: ${text}]` : `[${kind}]`;
}

export const checkbox = (isChecked: boolean): string => (isChecked ? '☒' : '☐');

/** A fault in one piece is told at its place, and the rest is still read. */
export function orNamed(kind: string, markdown: Promise<string>): Promise<string> {
  return markdown.catch((error: unknown) => {
    if (!(error instanceof DocumentError)) throw error;
    return placeholder(`${kind} not read`, error.message);
  });
}

/** For text that a deck's templates put on its slides. */
export function backgroundRemarks(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean).map((text) => `The slides' background says: ${text}`);
}
