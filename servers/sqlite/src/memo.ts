import { ToolError } from '@toolyard/kit';

const MAX_INSIGHTS = 1000;

/** What the model has found out so far. It lasts as long as the process, and touches no database. */
export class Memo {
  readonly #insights: string[] = [];
  readonly #listeners = new Set<() => void>();

  get text(): string {
    if (this.#insights.length === 0) return 'No insights yet.';
    return `Insights:\n\n${this.#insights.map((insight) => `- ${insight}`).join('\n')}`;
  }

  /** Refuses what could not be read back whole, within `budget` characters. */
  add(insight: string, budget: number): void {
    if (this.#insights.length >= MAX_INSIGHTS || this.text.length + insight.length + 3 > budget) {
      throw new ToolError('The memo is full.', { hint: 'Keep further notes in a table.' });
    }
    this.#insights.push(insight);
    for (const listener of this.#listeners) listener();
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
