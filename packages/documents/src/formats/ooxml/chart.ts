// A chart as its titles and the numbers that it stores.
import { format, isDateFormat } from 'numfmt';
import { joinMarkdown, placeholder } from '../../markdown/notes.ts';
import { markdownTable } from '../../markdown/table.ts';
import { childOf, childrenOf, textOf, type XmlElement } from '../../xml/tree.ts';
import { descendantsOf, elementAt, type MaybeElement, numberOf, switchOf } from '../elements.ts';

const DAYS_FROM_1900_TO_1904 = 1462;

/** A column's values, by their index. */
type Points = Map<number, string>;

export function markdownOfChart(space: XmlElement): string {
  const title = labelsIn(elementAt(space, 'chart', 'title')).join(' ');
  const labels = labelsIn(elementAt(space, 'chart', 'plotArea'));
  const shift = switchOf(space, 'date1904') ? DAYS_FROM_1900_TO_1904 : 0;
  // Series with the same categories share a table.
  const tables = new Map<string, [string, Points][]>();
  for (const [at, series] of descendantsOf(space, 'ser').entries()) {
    const points = (name: string): Points => pointsOf(childOf(series, name), shift);
    const categories = points(childOf(series, 'xVal') ? 'xVal' : 'cat');
    const name = descendantsOf(childOf(series, 'tx'), 'v').map(textOf).join(' ');
    const key = JSON.stringify([...categories]);
    const columns = tables.get(key) ?? [['', categories]];
    columns.push([name || `Series ${at + 1}`, points(childOf(series, 'yVal') ? 'yVal' : 'val')]);
    if (childOf(series, 'bubbleSize')) columns.push(['Size', points('bubbleSize')]);
    tables.set(key, columns);
  }
  // Newer kinds, such as waterfalls, keep their data apart from their series.
  const names = descendantsOf(space, 'series').map((series) =>
    textOf(descendantsOf(series, 'v')[0]),
  );
  const newer = childrenOf(childOf(space, 'chartData'), 'data').map((data, at) =>
    childrenOf(data).map((dimension): [string, Points] => [
      dimension.name === 'numDim' ? (names[at] ?? '') : '',
      pointsOf(dimension, shift),
    ]),
  );
  return joinMarkdown([
    placeholder('Chart', title),
    labels.length > 0 ? `Labels: ${labels.join('; ')}` : '',
    ...[...tables.values(), ...newer].map(tableOf),
  ]);
}

function labelsIn(parent: MaybeElement): string[] {
  const typed = descendantsOf(parent, 'p').map((line) => descendantsOf(line, 't').map(textOf));
  const titles = parent?.name === 'title' ? [parent] : descendantsOf(parent, 'title');
  const fromCells = titles.map((title) => descendantsOf(title, 'v').map(textOf));
  return [...new Set([...typed, ...fromCells].map((pieces) => pieces.join('')))].filter(Boolean);
}

function pointsOf(data: MaybeElement, dayShift: number): Points {
  const pattern = textOf(descendantsOf(data, 'formatCode')[0]);
  const isDate = pattern !== '' && isDateFormat(pattern);
  const points: Points = new Map();
  for (const point of descendantsOf(data, 'pt')) {
    const index = numberOf(point.attributes.idx) ?? points.size;
    const stored = textOf(childOf(point, 'v') ?? point);
    const number = /^-?\d*\.\d+(e[-+]?\d+)?$/i.test(stored) ? Number(stored) : undefined;
    const text = isDate
      ? format(pattern, Number(stored) + dayShift, { throws: false })
      : // Excel stores 4.4 with the noise of a binary fraction.
        String(number === undefined ? stored : Number(number.toPrecision(15)));
    // Categories may have several levels, the innermost first.
    points.set(index, points.has(index) ? `${text} / ${points.get(index)}` : text);
  }
  return points;
}

function tableOf(columns: [string, Points][]): string {
  const indexes = [...new Set(columns.flatMap(([, points]) => [...points.keys()]))];
  const rows = indexes
    .sort((a, b) => a - b)
    .map((at) => columns.map(([, points]) => points.get(at)));
  return markdownTable([columns.map(([name]) => name), ...rows]);
}
