import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sourceText } from './corpus.ts';

export const pathOf = (file: number): string =>
  `part${file % 40}/module${file % 13}/file${file}.ts`;

/** Each commit changes one line in each of two files, and one in five is among the 50 busiest. */
export function makeRepository(root: string, commits: number, files: number): void {
  const edits = new Map<number, string>();
  const blob = (file: number): string => {
    const text = sourceText(file, 30) + (edits.get(file) ?? '');
    return `M 644 inline ${pathOf(file)}\ndata ${text.length}\n${text}\n`;
  };
  const stream = Array.from({ length: commits }, (_, at) => {
    const changed =
      at === 0
        ? [...Array(files).keys()]
        : [at % 5 ? (at * 7919) % files : (at / 5) % 50, (at * 104_729) % files];
    for (const file of at === 0 ? [] : changed)
      edits.set(file, `${edits.get(file) ?? ''}// change ${at}\n`);
    const message = `Change ${at}\n\nWhy it was made.\n`;
    const author = `Author ${at % 7} <author${at % 7}@example.com> ${1_600_000_000 + at * 600} +0000`;
    return `commit refs/heads/main\ncommitter ${author}\ndata ${message.length}\n${message}${changed.map(blob).join('')}`;
  });
  mkdirSync(root);
  const git = (args: string[], input?: string): unknown =>
    execFileSync('git', args, { cwd: root, input });
  git(['init', '--quiet', '--initial-branch=main']);
  git(['fast-import', '--quiet'], stream.join(''));
  git(['reset', '--quiet', '--hard']);
  // A second later the index can vouch for every file, as in a repository at rest.
  execFileSync(process.execPath, ['-e', 'setTimeout(() => {}, 1100)']);
  git(['update-index', '--really-refresh']);
  for (const file of [3, 4, 5]) appendFileSync(join(root, pathOf(file)), '// not committed\n');
}
