import { type Element, findAll, isTag, tags, textOf, walk } from './dom.ts';

const MAX_SPAN = 50;
/** What no cell of a Markdown table can hold. A table with these lays out a page. */
const LAYOUT = tags('table pre h1 h2 blockquote');
const MAX_CELL_LENGTH = 1500;

/** A table of data as Markdown, or undefined for one that only arranges the page. */
export function markdownTable(
  table: Element,
  skips: (element: Element) => boolean,
  render: (cell: Element) => string,
): string | undefined {
  if (
    table.attribs.role === 'presentation' ||
    findAll(table, ({ name }) => LAYOUT.has(name)).length > 0
  )
    return undefined;
  const rows: Element[][] = [];
  let caption: Element | undefined;
  walk(table, (element) => {
    if (skips(element)) return false;
    if (element.name === 'caption') caption = element;
    if (element.name === 'tr')
      rows.push(
        element.children.filter(isTag).filter(({ name }) => name === 'td' || name === 'th'),
      );
    return element.name !== 'tr';
  });
  const hasHeader = rows.some((cells) => cells.some(({ name }) => name === 'th'));
  const isProse = !hasHeader && rows.flat().some((cell) => textOf(cell).length > MAX_CELL_LENGTH);
  if (isProse || !rows.some((cells) => cells.length > 1)) return undefined;

  // A cell that spans rows is repeated in each, so that every row stands on its own.
  const grid: string[][] = rows.map(() => []);
  for (const [row, cells] of rows.entries()) {
    let column = 0;
    for (const cell of cells) {
      while (grid[row]?.[column] !== undefined) column++;
      const text = skips(cell)
        ? ''
        : render(cell)
            .replace(/\s*\n\s*/g, ' ')
            .replaceAll('|', '\\|');
      const [down, across] = [spanOf(cell.attribs.rowspan), spanOf(cell.attribs.colspan)];
      for (const below of grid.slice(row, row + down)) {
        for (let step = 0; step < across; step++) below[column + step] = step === 0 ? text : '';
      }
    }
  }
  const filled = grid.filter((cells) => cells.some(Boolean));
  if (filled.length === 0) return '';
  const width = filled.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const lineOf = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, at) => cells[at] ?? '').join(' | ')} |`;
  const [header = [], ...body] = filled;
  const lines = [lineOf(header), lineOf(Array(width).fill('---')), ...body.map(lineOf)];
  return (caption ? `${render(caption)}\n\n` : '') + lines.join('\n');
}

function spanOf(attribute: string | undefined): number {
  return Math.min(Math.max(Number.parseInt(attribute ?? '', 10) || 1, 1), MAX_SPAN);
}
