import type { Box } from '../geometry.ts';
import type { Line } from '../text/lines.ts';

/** A table or a note, which is finished Markdown. */
export interface Finished extends Box {
  markdown: string;
}

/** Lines that follow each other in one column. */
export interface Prose extends Box {
  lines: Line[];
}

export type Block = Finished | Prose;
