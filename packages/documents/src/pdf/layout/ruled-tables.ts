import {
  type Box,
  centreOf,
  holdsCentre,
  meets,
  middleOf,
  splitWhere,
  union,
} from '../geometry.ts';
import { isFull, type Line, linesOf, segmentsOf } from '../text/lines.ts';
import { spell } from '../text/spelling.ts';
import type { Word } from '../text/words.ts';
import type { Finished } from './block.ts';
import { tableOf } from './cells.ts';
import { type Grid, gridsOf, TOLERANCE } from './grids.ts';
import { guttersOf } from './gutters.ts';
import type { LineJoiner } from './joining.ts';

/** A box with more is a frame round part of the page. */
const MAX_CELL_LINES = 30;
/** In ems: words this close belong to one phrase. */
const MAX_SPACE = 0.5;
const DIAGRAM_NOTE = '[This may be a diagram. The order and grouping of its words are unsure.]';

/** Takes the tables whose cells are drawn out of a page's words. */
export function takeRuledTables(
  words: Word[],
  rules: Box[],
  joiner: LineJoiner,
): { tables: Finished[]; doubts: Finished[]; rest: Word[] } {
  const tables: Finished[] = [];
  const doubts: Finished[] = [];
  let rest = words;
  for (const grid of gridsOf(rules)) {
    const box = union([...grid.across, ...grid.down]);
    const inside = rest.filter((word) => holdsCentre(box, word));
    const rows = rowsOf(grid, box, inside, joiner);
    if (!rows) continue;
    const outside = rest.filter((word) => !holdsCentre(box, word));
    if (cutsPhrase(grid, box, inside, outside)) {
      doubts.push({ ...box, markdown: DIAGRAM_NOTE });
      continue;
    }
    tables.push({ ...box, markdown: tableOf(rows, inside) });
    rest = outside;
  }
  return { tables, doubts, rest };
}

/** Whether text runs out through an open side, as it does where the rules are a flow chart's arrows. */
function cutsPhrase({ down }: Grid, box: Box, inside: Word[], outside: Word[]): boolean {
  const isOpenBeside = (word: Word): boolean => {
    const x = centreOf(word) < box.left ? box.left : box.right;
    return !down.some((rule) => meets(rule, { ...word, left: x, right: x }, TOLERANCE));
  };
  return outside.some(
    (word) =>
      box.top < middleOf(word) &&
      middleOf(word) < box.bottom &&
      inside.some(
        (other) =>
          Math.abs(other.baseline - word.baseline) < 0.1 * word.size &&
          meets(word, other, MAX_SPACE * word.size),
      ) &&
      isOpenBeside(word),
  );
}

function edgesOf(places: number[]): number[] {
  return splitWhere(
    places.sort((a, b) => a - b),
    (a, b) => b - a > TOLERANCE,
  ).map(([first]) => first as number);
}

/** Undefined if the rules do not tell every cell from its neighbours. */
function rowsOf(
  { across, down }: Grid,
  box: Box,
  words: Word[],
  joiner: LineJoiner,
): string[][] | undefined {
  const xs = edgesOf([box.left, ...down.map(centreOf), box.right]);
  const ys = edgesOf([box.top, ...across.map(middleOf), box.bottom]);
  if (xs.length < 3 || ys.length < 3) return undefined;
  const halfway = (edges: number[], at: number): number =>
    ((edges[at] as number) + (edges[at + 1] as number)) / 2;
  const isRuled = (rules: Box[], x: number, y: number): boolean =>
    rules.some((rule) => meets(rule, { left: x, right: x, top: y, bottom: y }, TOLERANCE));
  const indexIn = (edges: number[], place: number): number =>
    Math.min(
      edges.length - 2,
      Math.max(
        0,
        edges.findLastIndex((edge) => edge <= place),
      ),
    );

  // Places with no rule between them share one cell.
  const cells: Word[][][] = [];
  for (let row = 0; row < ys.length - 1; row++) {
    const own: Word[][] = [];
    for (let column = 0; column < xs.length - 1; column++) {
      const left = !isRuled(down, xs[column] as number, halfway(ys, row)) && own[column - 1];
      const above =
        !isRuled(across, halfway(xs, column), ys[row] as number) && cells[row - 1]?.[column];
      own.push(left || above || []);
    }
    cells.push(own);
  }
  for (const word of words)
    cells[indexIn(ys, middleOf(word))]?.[indexIn(xs, centreOf(word))]?.push(word);

  const linesIn = new Map([...new Set(cells.flat())].map((cell) => [cell, linesOf(cell)]));
  const filled = [...linesIn.values()].filter((lines) => lines.length > 0);
  if (filled.length < 3 || filled.some(hasColumns)) return undefined;
  if (filled.some((lines) => lines.length > MAX_CELL_LINES && !isStack(lines))) return undefined;

  return cells.flatMap((row, at) => {
    // A cell that spans rows is repeated in each, so that every row stands on its own.
    const texts = row.map((cell, column) =>
      cell === row[column - 1] ? [] : (linesIn.get(cell) as Line[]),
    );
    const isOwn = row.map(
      (cell, column) => cell !== cells[at - 1]?.[column] && cell !== cells[at + 1]?.[column],
    );
    const lists = texts.filter(
      (lines, column) =>
        isOwn[column] && isList(lines, xs[column] as number, xs[column + 1] as number),
    );
    const hasRows =
      lists.length > 1 || texts.some((lines, column) => isOwn[column] && isStack(lines));
    return hasRows ? unstack(texts) : [texts.map((lines) => joiner.joinAll(lines))];
  });
}

/** Whether a cell holds columns of its own, for which no rules were drawn. */
function hasColumns(lines: Line[]): boolean {
  const spread = lines
    .map(segmentsOf)
    .map((segments) =>
      segments.filter(({ words }) => words.some(({ text }) => /[\p{L}\p{N}]/u.test(text))),
    );
  if (spread.some((segments) => segments.filter(isNumber).length > 1)) return true;
  return guttersOf(spread, 1.5 * (lines[0] as Line).size).some(({ support }) => support > 2);
}

/** With a short unit or currency, or none. */
const isNumber = (line: Line): boolean =>
  /^\p{L}{0,3}[^\p{L}\d]*\d\P{L}*\p{L}{0,3}$/u.test(spell(line));

/** Whether a cell holds a value on each line, as when no rules are drawn between rows. */
function isStack(lines: Line[]): boolean {
  return lines.length > 1 && lines.filter(isNumber).length > Math.max(1, lines.length / 2);
}

/** Whether most of a cell's lines end before they have to. */
function isList(lines: Line[], left: number, right: number): boolean {
  const short = lines
    .slice(1)
    .filter((line, at) => !isFull(lines[at] as Line, line, { left, right }));
  return short.length > (lines.length - 1) / 2 && short.length > 0;
}

/** A row for each line of text. A cell's only line, if it is level with no other, is for all rows. */
function unstack(cells: Line[][]): string[][] {
  const stacked = cells.filter((lines) => lines.length > 1).flat();
  const isLevel = (a: Line, b: Line): boolean => Math.abs(a.baseline - b.baseline) <= 0.3 * a.size;
  const isShared = cells.map(
    (lines) => !lines.some((line) => stacked.some((other) => isLevel(line, other))),
  );
  stacked.sort((a, b) => a.baseline - b.baseline);
  return splitWhere(stacked, (a, b) => !isLevel(a, b)).map((level) =>
    cells.map((lines, column) =>
      lines
        .filter((line) => isShared[column] || level.some((other) => isLevel(line, other)))
        .map(spell)
        .join(' '),
    ),
  );
}
