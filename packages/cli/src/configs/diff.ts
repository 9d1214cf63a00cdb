import { type Client, type Entry, entryLines } from '@toolyard/clients';
import { diffArrays } from 'diff';
import type { Known } from '../masking/command.ts';
import { maskEntry, maskName } from '../masking/entry.ts';
import { say } from '../terminal.ts';

/** What a file says of one server. */
export interface Excerpt {
  text: string | undefined;
  entry: Entry | undefined;
  inputIds: string[];
}

/**
 * The lines of an entry that change. They are written from the parsed entry, and not copied from
 * the file, where a comment or a neighbour on the same line may hold a secret.
 */
export function diffOf(
  client: Client,
  name: string,
  [before, after]: [Excerpt, Excerpt],
  known?: Known,
): string[] {
  if (before.text === after.text) return [];
  const linesOf = ({ entry, inputIds }: Excerpt): { real: string; shown: string }[] => {
    const shown = entry ? entryLines(client, name, maskEntry(entry, known)) : [];
    return [
      ...(entry ? entryLines(client, name, entry) : []).map((line, index) => ({
        real: line.replace(/,$/, ''),
        shown: shown[index] as string,
      })),
      ...inputIds.map((id) => ({ real: id, shown: `(a prompt for ${maskName(id)})` })),
    ];
  };
  // The real lines are compared, so that a changed secret shows as a change.
  const changes = diffArrays(linesOf(before), linesOf(after), {
    comparator: (a, b) => a.real === b.real,
  });
  return [
    `@ line ${firstChangedLine(before.text ?? '', after.text ?? '')}`,
    ...changes
      .filter(({ added, removed }) => added || removed)
      .flatMap(({ added, value }) => value.map(({ shown }) => `${added ? '+' : '-'} ${shown}`)),
  ];
}

function firstChangedLine(before: string, after: string): number {
  const old = before.split('\n');
  return after.split('\n').findIndex((line, index) => line !== old[index]) + 1 || 1;
}

export function showDiff(lines: string[]): void {
  for (const line of lines)
    say(`  ${line}`, line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim');
}
