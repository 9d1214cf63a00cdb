export interface Score {
  precision: number;
  recall: number;
  f1: number;
}

export const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

export function countsOf(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** Markdown without its images and link targets. */
export const visible = (markdown: string): string =>
  markdown.replace(/!\[[^\]]*\]\([^)]*\)/g, '').replace(/\]\([^)]*\)/g, ']');

/** Compares the counts of words in an output with those in the reference text. */
export function scoreOf(output: string, reference: string): Score {
  const [given, wanted] = [wordsOf(visible(output)), wordsOf(visible(reference))];
  const counts = countsOf(wanted);
  const shared = sum(
    [...countsOf(given)].map(([word, count]) => Math.min(count, counts.get(word) ?? 0)),
  );
  return {
    precision: shared && shared / given.length,
    recall: shared && shared / wanted.length,
    f1: shared && (2 * shared) / (given.length + wanted.length),
  };
}

const LOSSY_RECALL = 0.98;
export const SCORE_HEADINGS: string[] = ['F1', 'Precision', 'Recall', 'Pages that lose over 2%'];

/** The cells under `SCORE_HEADINGS` for a set of pages. */
export function summaryOf(scores: Score[]): string[] {
  const mean = (pick: (score: Score) => number): number => sum(scores.map(pick)) / scores.length;
  return [
    ...(['f1', 'precision', 'recall'] as const).map((key) =>
      mean((score) => score[key]).toFixed(3),
    ),
    `${(100 * mean(({ recall }) => +(recall < LOSSY_RECALL))).toFixed(1)}%`,
  ];
}

/** Each page type with its pages, and then all of them. */
export function byType<Typed extends { type: string }>(pages: Typed[]): [string, Typed[]][] {
  const types = [...new Set(pages.map(({ type }) => type))].sort();
  return [...types, 'all'].map((name) => [
    name,
    pages.filter(({ type }) => name === 'all' || type === name),
  ]);
}
