import { clip, notice } from '@toolyard/kit';
import { unquotePath } from '../git/output.ts';
import { renamesIn } from '../history/renames.ts';
import type { Repository } from '../repository/repository.ts';

const MAX_EXAMPLE_LENGTH = 200;

/** Finds the files that came into a log's paths from outside. Only a commit that adds one can have moved it. */
export class MovesIn {
  readonly #commits: string[] = [];
  readonly #added = new Set<string>();
  readonly #deleted = new Set<string>();

  /** Takes a commit's raw lines. */
  note(commit: string, changes: string): void {
    for (const [, status, path = ''] of changes.matchAll(/^:[^\t]* ([AD])\t(.*)$/gm)) {
      (status === 'A' ? this.#added : this.#deleted).add(unquotePath(path));
      if (status === 'A' && this.#commits.at(-1) !== commit) this.#commits.push(commit);
    }
  }

  async notice(repository: Repository): Promise<string> {
    if (this.#commits.length === 0) return '';
    const log = ['log', '--no-walk=unsorted', '--stdin'];
    const renames = await renamesIn(repository, log, [], this.#commits.join('\n'));
    const moves = renames.filter(([from, to]) => this.#added.has(to) && !this.#deleted.has(from));
    if (!moves[0]) return '';
    const example = clip(moves[0].join(' -> '), MAX_EXAMPLE_LENGTH);
    const others = moves.length > 1 ? `, and ${moves.length - 1} more` : '';
    return notice(
      `Commits from before a file moved into these paths are not listed: ${example}${others}. Add the old paths to see them.`,
    );
  }
}
