import { type Box, boxOf, heightOf, meets, union, widthOf } from '../geometry.ts';
import type { Pdfium } from '../pdfium.ts';

export interface Graphics {
  /** Straight lines across or down the page, which may rule a table. */
  rules: Box[];
  /** Short lines across the page, which may be underscores. */
  dashes: Box[];
  images: Box[];
  /** Shapes of many strokes: parts of a chart, or letters turned into outlines. */
  shapes: Box[];
  /** The text objects that lie outside what is shown of an embedded page or figure. */
  cropped: Set<number>;
}

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];
const [LINE_TO, CURVE_TO, MOVE_TO] = [0, 1, 2];
const EVERYWHERE = boxOf(-Infinity, -Infinity, Infinity, Infinity);
const MAX_RULE_THICKNESS = 3;
const MIN_RULE_LENGTH = 4;
const MAX_DASH_LENGTH = 15;
const MIN_SHAPE_SEGMENTS = 8;

export function readGraphics(pdfium: Pdfium, page: number): Graphics {
  const { api, out } = pdfium;
  const graphics: Graphics = { rules: [], dashes: [], images: [], shapes: [], cropped: new Set() };
  const matrixOf = (object: number, [A, B, C, D, E, F]: Matrix): Matrix => {
    api.FPDFPageObj_GetMatrix(object, out);
    const [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map((at) => pdfium.float(at)) as Matrix;
    return [
      a * A + b * C,
      a * B + b * D,
      c * A + d * C,
      c * B + d * D,
      e * A + f * C + E,
      e * B + f * D + F,
    ];
  };
  const visit = (object: number, outer: Matrix, frames: Box[]): void => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === TEXT && frames.length > 0) {
      api.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
      const box = union([0, 2].map((at) => pointAt(pdfium.float(at), pdfium.float(at + 1), outer)));
      if (![...frames, ...clipsOf(pdfium, object, outer)].every((clip) => meets(clip, box, 1)))
        graphics.cropped.add(object);
    } else if (type === PATH) readPath(pdfium, object, matrixOf(object, outer), graphics);
    else if (type === IMAGE) {
      const matrix = matrixOf(object, outer);
      const box = union([pointAt(0, 0, matrix), pointAt(1, 1, matrix)]);
      // Some programs draw a rule as an image of one pixel.
      (isRule(box) ? graphics.rules : graphics.images).push(box);
      if (isDash(box)) graphics.dashes.push(box);
    } else if (type === FORM) {
      const matrix = matrixOf(object, outer);
      const inner = [...frames, EVERYWHERE, ...clipsOf(pdfium, object, outer)];
      for (let at = 0, count = api.FPDFFormObj_CountObjects(object); at < count; at++)
        visit(api.FPDFFormObj_GetObject(object, at), matrix, inner);
    }
  };
  for (let at = 0, count = api.FPDFPage_CountObjects(page); at < count; at++)
    visit(api.FPDFPage_GetObject(page, at), [1, 0, 0, 1, 0, 0], []);
  return graphics;
}

function clipsOf(pdfium: Pdfium, object: number, matrix: Matrix): Box[] {
  const { api, out } = pdfium;
  const clip = api.FPDFPageObj_GetClipPath(object);
  return Array.from({ length: api.FPDFClipPath_CountPaths(clip) }, (_, path) =>
    union(
      Array.from({ length: api.FPDFClipPath_CountPathSegments(clip, path) }, (_, at) => {
        api.FPDFPathSegment_GetPoint(api.FPDFClipPath_GetPathSegment(clip, path, at), out, out + 4);
        return pointAt(pdfium.float(0), pdfium.float(1), matrix);
      }),
    ),
  );
}

function pointAt(x: number, y: number, [a, b, c, d, e, f]: Matrix): Box {
  const [across, up] = [a * x + c * y + e, b * x + d * y + f];
  return boxOf(across, up, across, up);
}

function isRule(box: Box): boolean {
  const [width, height] = [widthOf(box), heightOf(box)];
  return (
    Math.min(width, height) <= MAX_RULE_THICKNESS && Math.max(width, height) >= MIN_RULE_LENGTH
  );
}

const isDash = (box: Box): boolean =>
  widthOf(box) < MAX_DASH_LENGTH && widthOf(box) > 3 * heightOf(box);

/** A rule is a straight stroke, or a thin filled shape. */
function readPath(pdfium: Pdfium, path: number, matrix: Matrix, graphics: Graphics): void {
  const { api, out } = pdfium;
  api.FPDFPath_GetDrawMode(path, out, out + 4);
  const isStroked = pdfium.integer(1) !== 0;
  const figures: Box[][] = [];
  const strokes: Box[] = [];
  let isCurved = false;
  for (let at = 0, count = api.FPDFPath_CountSegments(path); at < count; at++) {
    const segment = api.FPDFPath_GetPathSegment(path, at);
    const type = api.FPDFPathSegment_GetType(segment);
    api.FPDFPathSegment_GetPoint(segment, out, out + 4);
    const point = pointAt(pdfium.float(0), pdfium.float(1), matrix);
    if (type === MOVE_TO || at === 0) figures.push([]);
    const figure = figures.at(-1) as Box[];
    if (isStroked && type === LINE_TO) strokes.push(union([figure.at(-1) ?? point, point]));
    isCurved ||= type === CURVE_TO;
    figure.push(point);
  }
  for (const box of isStroked ? strokes : isCurved ? [] : figures.map(union)) {
    if (isRule(box)) graphics.rules.push(box);
    if (isDash(box)) graphics.dashes.push(box);
  }
  for (const figure of figures)
    if (figure.length >= MIN_SHAPE_SEGMENTS) graphics.shapes.push(union(figure));
}
