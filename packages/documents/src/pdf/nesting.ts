import { escapeLines } from '../markdown/flow.ts';
import { splitTitle } from '../markdown/section-number.ts';

const MAX_LEVEL = 6;
const HEADING = /^(#+) (.*)$/;

interface Heading {
  page: string[];
  at: number;
  title: string;
  number: string;
  /** By its size or bookmark, and then as it is written. */
  rank: number;
  level: number;
}

const holds = (outer: Heading, number: string): boolean =>
  outer.number !== '' && number.startsWith(`${outer.number}.`);

/** Lowers headings among the pages' blocks, so that 3.4.1 lies under 3.4 even if both look alike. */
export function nestHeadings(pages: string[][]): void {
  for (const page of pages) {
    joinNumbers(page);
    unmarkFooter(page);
  }
  const headings = pages.flatMap((page) =>
    page.flatMap((block, at): Heading[] => {
      const [, marks, title = ''] = HEADING.exec(block) ?? [];
      const { number } = splitTitle(title);
      return marks ? [{ page, at, title, number, rank: marks.length, level: marks.length }] : [];
    }),
  );
  const numbered = headings.filter(({ number }) => number);
  levelSiblings(numbered);
  const open: Heading[] = [];
  let passed = 0;
  for (const heading of headings) {
    const { page, at, title, number, rank } = heading;
    // A section does not end while its numbers go on.
    const coming = numbered[passed]?.number ?? '';
    if (number) passed++;
    const depth = number.split('.').length;
    const parent = open.findLastIndex((outer) => holds(outer, coming));
    const staysOpen = (outer: Heading): boolean =>
      outer.rank < rank && !(depth > 1 && (parent >= 0 || outer.number.includes('.')));
    while (open.length > parent + 1 && !staysOpen(open.at(-1) as Heading)) open.pop();
    heading.level = Math.max(rank, depth, (open.at(-1)?.level ?? 0) + 1);
    open.push(heading);
    page[at] = `${'#'.repeat(Math.min(heading.level, MAX_LEVEL))} ${title}`;
  }
}

/** Ranks are judged page by page, so 1 may outrank 2 only because its page has smaller text. */
function levelSiblings(numbered: Heading[]): void {
  const runs: Heading[][] = [];
  const awaiting = new Map<string, Heading[][]>();
  for (const heading of numbered) {
    const candidates = awaiting.get(heading.number) ?? [];
    const within = (reach: number): number =>
      candidates.findLastIndex(
        (run) => Math.abs((run.at(-1) as Heading).rank - heading.rank) <= reach,
      );
    const at = within(0) >= 0 ? within(0) : within(1);
    const [run = []] = at >= 0 ? candidates.splice(at, 1) : [];
    if (run.push(heading) === 1) runs.push(run);
    const next = heading.number.replace(/\d+$/, (last) => String(Number(last) + 1));
    awaiting.set(next, [...(awaiting.get(next) ?? []).slice(-MAX_LEVEL), run]);
  }
  for (const run of runs) {
    const median = run.map(({ rank }) => rank).sort((a, b) => a - b)[run.length >> 1] as number;
    for (const heading of run) heading.rank = median;
  }
}

/** A book sets "Chapter 2" on a line of its own, above the chapter's title. */
function joinNumbers(page: string[]): void {
  for (let at = 0; at + 1 < page.length; at++) {
    const [, marks, label = ''] = HEADING.exec(page[at] as string) ?? [];
    if (!marks || splitTitle(label).words) continue;
    const [, nextMarks, title = ''] = HEADING.exec(page[at + 1] as string) ?? [];
    if (nextMarks && !splitTitle(title).number)
      page.splice(at, 2, `${marks.slice(0, nextMarks.length)} ${label} ${title}`);
  }
}

/** A bold last line with the page's number repeats a title, and starts no section. */
function unmarkFooter(page: string[]): void {
  const [, footer] = /^#{4,} (\d+ .*|.* \d+)$/.exec(page.at(-1) ?? '') ?? [];
  if (footer) page[page.length - 1] = escapeLines(footer);
}
