/** What is known of a document after its text was taken out for searching. */
export type Extract =
  /** `starts` has each part's first line and label. `gap` says what in it has no text. */
  | {
      kind: 'text';
      starts: [line: number, label: string][];
      /** The same for the lines that bridge its page breaks, which have a file of their own. */
      seams: [line: number, label: string][];
      gap?: string | undefined;
      hasPictures: boolean;
    }
  /** Named like a document, as a Graphviz `.dot` is, but a text file. With `gap`, its source stands in. */
  | { kind: 'plain'; gap?: string }
  | { kind: 'unread'; reason: string };

export function filesOfExtract(place: string): { text: string; seams: string; facts: string } {
  return { text: `${place}.txt`, seams: `${place}.seams`, facts: `${place}.json` };
}
