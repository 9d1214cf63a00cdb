import { cutNotice, didYouMean, Page } from '@toolyard/kit';
import type { Job } from '../engine/job.ts';
import { showName } from '../sql/names.ts';
import { columnsOf, tablesOf } from './tables.ts';

/** `OrderItems`, `order_items` and `order items` come out alike. */
const squash = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Tables and columns whose names hold all the words. Exact names come first, then tables. */
export function searchSchema(job: Job, { text }: { text: string }): string {
  const connection = job.reader();
  // The stem of a plural finds the singular too.
  const words = text
    .split(/[\s.]+/)
    .map((word) => squash(word).replace(/(?<=...)(ies|es|s)$/, ''))
    .filter(Boolean);
  const names = new Set<string>();
  const hits: { line: string; rank: number }[] = [];
  const consider = (name: string, owner: string, line: string): void => {
    names.add(name);
    const [own, around] = [squash(name), squash(owner)];
    const isHit =
      words.some((word) => own.includes(word)) &&
      words.every((word) => own.includes(word) || around.includes(word));
    if (isHit) hits.push({ line, rank: (own === squash(text) ? 0 : 2) + (owner ? 1 : 0) });
  };
  for (const { name: table, type: kind } of tablesOf(connection)) {
    consider(table, '', `${kind} ${showName(table)}`);
    for (const { name, type } of columnsOf(connection, table)) {
      consider(name, table, `${showName(table)}.${showName(name)} ${type}`.trimEnd());
    }
  }
  if (hits.length === 0)
    return `No table or column matches. ${didYouMean(text, names) ?? ''}`.trim();

  const page = new Page(job.budget);
  hits.sort((a, b) => a.rank - b.rank).every(({ line }) => page.add(line));
  return page.text((shown) =>
    cutNotice(`${shown} of ${hits.length} matches`, 'Add a word to narrow it.'),
  );
}
