import { escapeLines } from '../../markdown/flow.ts';
import { type Box, splitWhere, union, widthOf } from '../geometry.ts';
import { isBold, isFull, type Line } from '../text/lines.ts';
import { isMostlyRightToLeft } from '../text/scripts.ts';
import { spell } from '../text/spelling.ts';
import type { Finished, Prose } from './block.ts';
import type { Headings } from './headings.ts';
import type { LineJoiner } from './joining.ts';
import { isCode, layOut } from './laid-out.ts';

const BULLET = /^(?:[•●○◦▪‣⁃∙►▸➢⮚] ?|· )/;
/** What starts an item of a list. A box, a tick, a star or a dash may mean more, and so is kept. */
export const MARKER = new RegExp(
  `${BULLET.source}|^(?:[-–*■□☐☑☒✓✔\ufffd]|\\(?(?:\\d{1,3}|[a-z]|[ivx]{2,4})[.)]|\\[\\w{1,12}\\]) `,
);

/** Divides lines into headings, paragraphs, lists and code. */
export function paragraphsOf(prose: Prose, headings: Headings, joiner: LineJoiner): Finished[] {
  const { lines } = prose;
  const leading = usualLeading(lines);
  const isApart = (above: Line, below: Line): boolean =>
    below.baseline - above.baseline > (leading + 0.2) * Math.max(above.size, below.size);
  const code = codeLines(lines, isApart);
  const groups = splitWhere(lines, (above, below) => {
    if (code.has(above) && code.has(below)) return below.baseline - above.baseline > 3 * above.size;
    const isResized = Math.abs(above.size - below.size) > 0.1 * above.size;
    const endsBold = isBold(above) !== isBold(below) && !isFull(above, below, prose);
    return code.has(above) || code.has(below) || isApart(above, below) || isResized || endsBold;
  });
  const indents: number[] = [];
  return groups.map((group) => {
    const box = union(group);
    const title = group.length <= 3 ? joiner.joinAll(group) : '';
    const level = title ? headings.levelOf(title, group) : 0;
    if (level) return { ...box, markdown: `${'#'.repeat(level)} ${title}` };
    if (code.has(group[0] as Line)) return { ...box, markdown: layOut(group) };
    return { ...box, markdown: flow(group, prose, indents, joiner) };
  });
}

/** The step from one line of a paragraph to the next, in ems. */
function usualLeading(lines: Line[]): number {
  const steps = lines
    .slice(1)
    .map((line, at) => (line.baseline - (lines[at] as Line).baseline) / line.size);
  const plausible = steps.filter((step) => step > 0.9 && step < 2.4).sort((a, b) => a - b);
  return plausible.length < 3 ? 1.4 : Math.max(1.2, plausible[plausible.length >> 2] as number);
}

/** A line of a paragraph may happen to be all in a code font. */
function codeLines(lines: Line[], isApart: (above: Line, below: Line) => boolean): Set<Line> {
  const runs = splitWhere(lines, isApart).flatMap((close) => {
    const own = splitWhere(close, (above, below) => isCode(above) !== isCode(below));
    return own.filter((run) => isCode(run[0] as Line) && (run.length > 1 || own.length === 1));
  });
  return new Set(runs.flat());
}

/** Joins wrapped lines, and keeps the breaks that the writer made. `indents` are the open lists'. */
function flow(lines: Line[], column: Prose, indents: number[], joiner: LineJoiner): string {
  const box = union(lines);
  const edge = widthOf(box) > 25 * (lines[0] as Line).size ? box : column;
  const written: string[] = [];
  let previous = '';
  for (const [at, line] of lines.entries()) {
    const text = spell(line);
    const above = lines[at - 1];
    const runsOn =
      /^\p{Ll}/u.test(text) &&
      widthOf(above ?? line) > 0.7 * widthOf(box) &&
      (above?.words.length ?? 0) > 2;
    const wraps =
      above &&
      !previous.includes(' … ') &&
      !above.words.some(({ isEntry }) => isEntry) &&
      ((isFull(above, line, edge) && widthOf(above) > 12 * above.size) ||
        runsOn ||
        /\p{L}[-‐\u00ad]$/u.test(previous));
    // A wrapped line may happen to start with a dash or a number.
    const isItem =
      MARKER.test(text) &&
      (!wraps || indents.length > 0 || !/[\p{L},]$/u.test(previous) || BULLET.test(text));
    previous = text;
    if (isItem) written.push(itemOf(text, line, indents));
    else if (wraps) {
      const isJustified = isFlush(
        above,
        lines.length === 2
          ? [column]
          : lines.slice(Math.max(0, at - 4), Math.min(at + 3, lines.length - 1)),
      );
      written.push(joiner.join(written.pop() as string, text, isJustified));
    } else {
      if (line.left < (indents[0] ?? 0) + line.size / 2) indents.length = 0;
      written.push(escapeLines(text));
    }
  }
  return written.join('\n').replaceAll('\u00ad', '-');
}

/** Whether a line ends where most of the others do. A hyphen may hang into the margin. */
function isFlush(line: Line, near: Box[]): boolean {
  const others = near.filter((other) => other !== line);
  const level = others.filter(({ right }) => Math.abs(right - line.right) < 0.35 * line.size);
  return level.length > others.length / 2;
}

function itemOf(text: string, line: Line, indents: number[]): string {
  const start = isMostlyRightToLeft(line.words) ? -line.right : line.left;
  while ((indents.at(-1) ?? -Infinity) > start - line.size) indents.pop();
  indents.push(start);
  return '   '.repeat(indents.length - 1) + text.replace(BULLET, '- ');
}
