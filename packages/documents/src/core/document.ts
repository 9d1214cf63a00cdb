export type PartKind = 'page' | 'sheet' | 'slide' | 'chapter' | 'member';

/** A part that a caller can ask for. */
export interface PartLabel {
  kind: PartKind;
  /** From 1, in the file's order. */
  number: number;
  name?: string;
  isHidden?: boolean;
}

/** Text without a label is the document's own: a Word file, an e-mail's message, a zip's list. */
export interface Part extends Partial<PartLabel> {
  markdown: string;
}

export interface Content {
  title?: string;
  /** Those that were asked for. */
  parts: Part[];
  /** How many pages, sheets, slides, chapters or members the whole file has. */
  partCount?: number;
  /** Sentences about the whole file. What concerns one place stands there, in the Markdown. */
  remarks: string[];
}

/** Plain data, so it can pass between threads. */
export interface Document extends Content {
  /** The format's usual extension, such as `docx`, whatever the file is named. */
  format: string;
}

/** Such as `Page 3` or `Sheet 2: Costs (hidden)`. Empty for the document's own text. */
export function labelOf({ kind, number, name, isHidden }: Partial<PartLabel>): string {
  if (!kind) return '';
  const label = `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${number}`;
  return `${label}${name ? `: ${name.replace(/\s+/g, ' ')}` : ''}${isHidden ? ' (hidden)' : ''}`;
}

/** All parts as one text. A page starts with a comment, since it may start in mid-section. */
export function toMarkdown({ parts }: Pick<Content, 'parts'>): string {
  return parts
    .flatMap((part) => {
      const label = labelOf(part);
      const isFlowing = part.kind === 'page' || part.kind === 'chapter';
      return [label && (isFlowing ? `<!-- ${label} -->` : `# ${label}`), part.markdown];
    })
    .filter(Boolean)
    .join('\n\n');
}
