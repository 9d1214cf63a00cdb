// Signs that the row taken as the header is really the first row of data.
import { isFilled, shown, textOf } from './cells.ts';
import { isFigure } from './columns/readings.ts';
import { isMissing } from './columns/survey.ts';
import type { Cell } from './source.ts';

const YEAR = /^(1[89]|2[01])\d\d$/;
const MAX_SHAPE_LENGTH = 1000;

export const holdsFigure = (cell: Cell | undefined): boolean => isFigure(textOf(cell));
/** A year is as likely to name a column as to fill one. */
export const isData = (cell: Cell | undefined): boolean =>
  holdsFigure(cell) && !YEAR.test(textOf(cell).trim());

export function isMostlyData(cells: Cell[]): boolean {
  return cells.filter(isData).length * 2 > cells.filter(isFilled).length;
}

/** Only a name above figures shows that a row is a header. Words above words could be data. */
export function standsAboveFigures(header: Cell[], below: Cell[][]): boolean {
  return header.some((name, at) => {
    const values = below.map((cells) => cells[at]).filter(isFilled);
    const figures = values.filter(holdsFigure(name) ? isData : holdsFigure);
    return isFilled(name) && figures.length * 2 > values.length;
  });
}

/** What the row has that a header would not, as the end of "though it has …". */
export function signOfData(header: Cell[], below: Cell[][]): string | undefined {
  const figure = header.find(isData);
  if (figure !== undefined) return shown(textOf(figure));
  const textsOf = (cells: Cell[]): string[] => cells.map((cell) => textOf(cell).trim());
  const names = textsOf(header);
  // A header that is repeated whole, as on each page of a report, is no sign.
  const rows = below.map(textsOf).filter((row) => names.some((name, at) => name !== row[at]));
  const alike = names.find((name, at) =>
    isLikeItsColumn(
      name,
      rows.flatMap((row) => row[at] || []),
    ),
  );
  return alike && `${shown(alike)}, which is like the values below it`;
}

function isLikeItsColumn(name: string, values: string[]): boolean {
  if (name === '' || values.length === 0 || YEAR.test(name)) return false;
  if (values.includes(name) || isMissing(name, name) || name.split(/\s+/).every(isData))
    return true;
  // Plain words prove nothing, since names are made of them too.
  if (!/[\d@]|:\/\//.test(name)) return false;
  const shape = shapeOf(name);
  return values.filter((value) => shapeOf(value) === shape).length * 2 > values.length;
}

/** The same for `AB-12` and `C-345`, and for any two e-mail addresses or links. */
function shapeOf(text: string): string {
  return (
    /@|:\/\//.exec(text)?.[0] ??
    text
      .slice(0, MAX_SHAPE_LENGTH)
      .replace(/\p{L}+/gu, 'a')
      .replace(/\d+/g, '9')
  );
}
