/** How far each word speaks for something, or against it if negative. */
export type Weights = ReadonlyMap<string, number>;

export interface Verdict {
  worst: number;
  best: number;
  sum: number;
}

export const SILENCE: Verdict = { worst: 0, best: 0, sum: 0 };

export function weigh(words: string[], weights: Weights): Verdict {
  const verdict = { worst: 0, best: 0, sum: 0 };
  for (const word of words) {
    const weight = weights.get(word) ?? 0;
    verdict.worst = Math.min(verdict.worst, weight);
    verdict.best = Math.max(verdict.best, weight);
    verdict.sum += weight;
  }
  return verdict;
}
