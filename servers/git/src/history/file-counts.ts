import { literal, type Repository } from '../repository/repository.ts';
import { BOTH_SIDES, renamesIn } from './renames.ts';

/** Only so many names are looked up, the most changed first: they go on a command line. */
const MAX_LOOKED_UP = 200;

/** How many commits changed each file, under all of the names that it has had. */
export class FileCounts {
  readonly #commits = new Map<string, Set<number>>();
  #added = 0;

  addCommit(files: string[]): void {
    this.#added++;
    for (const file of files) this.#commitsOf(file).add(this.#added);
  }

  /** The most changed files, by their names in HEAD. On a tie, the one seen first. */
  async top(repository: Repository, count: number): Promise<[string, number][]> {
    const asked = new Set<string>();
    const gone = new Set<string>();
    for (;;) {
      const ranked = [...this.#commits].sort((a, b) => b[1].size - a[1].size);
      const names = ranked
        .slice(0, Math.max(count, MAX_LOOKED_UP))
        .flatMap(([name]) => (asked.has(name) ? [] : name))
        .slice(0, MAX_LOOKED_UP);
      if (names.length === 0)
        return ranked
          .slice(0, count)
          .map(([name, { size }]) => [gone.has(name) ? `${name} (not in HEAD)` : name, size]);
      const missing = await missingFromHead(repository, names);
      for (const name of names) asked.add(name);
      for (const name of missing) gone.add(name);
      if (missing.size > 0) await this.#followRenames(repository, missing);
    }
  }

  async #followRenames(repository: Repository, missing: Set<string>): Promise<void> {
    const log = ['log', '--full-diff', BOTH_SIDES, 'HEAD'];
    const renames = await renamesIn(repository, log, [...missing].map(literal));
    // Oldest first, so that the commits move along a chain of renames.
    for (const [from, to] of renames.reverse()) {
      if (!missing.has(from)) continue;
      for (const commit of this.#commitsOf(from)) this.#commitsOf(to).add(commit);
      this.#commits.delete(from);
    }
  }

  #commitsOf(name: string): Set<number> {
    const commits = this.#commits.get(name) ?? new Set();
    this.#commits.set(name, commits);
    return commits;
  }
}

async function missingFromHead(repository: Repository, names: string[]): Promise<Set<string>> {
  // A name that is not UTF-8 cannot be an argument.
  const missing = new Set(names.filter((name) => !name.includes('\ufffd')));
  const args = ['ls-tree', '-r', '-z', '--name-only', 'HEAD', '--', ...names.map(literal)];
  for (const name of await repository.read(args, { separator: '\0' })) missing.delete(name);
  return missing;
}
