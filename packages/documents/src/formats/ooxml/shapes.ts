// The shapes of a slide or a sheet, in the order in which Office reads them aloud.
import { placeholder } from '../../markdown/notes.ts';
import { markdownTable } from '../../markdown/table.ts';
import { childOf, childrenOf, type XmlElement } from '../../xml/tree.ts';
import { descendantsOf, elementAt, isTrue, type MaybeElement } from '../elements.ts';
import { graphicOf, type OfficePart, preferredOf } from './package.ts';
import { markdownOfTextBody, type TextSetting } from './text-body.ts';

const SHAPES = new Set(['sp', 'pic', 'graphicFrame', 'contentPart']);

export interface Shape {
  element: XmlElement;
  isHidden: boolean;
  /** The attributes by which it fills a place of the slide's layout. */
  slot?: { type?: string; idx?: string };
}

/** The shapes inside groups too. */
export function shapesOf(parent: MaybeElement, isInsideHidden = false): Shape[] {
  return childrenOf(parent).flatMap((element) => {
    const about = childrenOf(element).find(({ name }) => name.startsWith('nv'));
    const isHidden = isInsideHidden || isTrue(childOf(about, 'cNvPr')?.attributes.hidden);
    if (SHAPES.has(element.name)) {
      return [{ element, isHidden, slot: elementAt(about, 'nvPr', 'ph')?.attributes }];
    }
    return shapesOf(element.name === 'AlternateContent' ? preferredOf(element) : element, isHidden);
  });
}

export function markdownOfShape(
  { element, isHidden }: Shape,
  part: OfficePart,
  setting: TextSetting = {},
): string {
  const status = isHidden ? 'hidden' : undefined;
  if (element.name === 'sp') {
    return markdownOfTextBody(childOf(element, 'txBody'), part, { ...setting, status });
  }
  if (element.name === 'contentPart') return placeholder('Handwriting');
  const { descr, title, name } = descendantsOf(element, 'cNvPr')[0]?.attributes ?? {};
  if (element.name === 'pic') {
    const has = (child: string): boolean => descendantsOf(element, child).length > 0;
    const kind = has('videoFile') ? 'Video' : has('audioFile') ? 'Sound' : 'Picture';
    return placeholder(kind, descr || title);
  }
  const [content] = childrenOf(elementAt(element, 'graphic', 'graphicData'));
  if (content?.name === 'tbl') return markdownOfTable(content, part, status);
  if (content?.name === 'chart' || content?.name === 'relIds') return graphicOf(content, part);
  const program = descendantsOf(element, 'oleObj')[0]?.attributes.progId;
  return placeholder('Embedded object', program ?? name);
}

function markdownOfTable(table: XmlElement, part: OfficePart, status?: string): string {
  const grid: (string | undefined)[][] = [];
  for (const row of childrenOf(table, 'tr')) {
    const cells = childrenOf(row, 'tc').map(
      (cell, column) =>
        markdownOfTextBody(childOf(cell, 'txBody'), part, { status }) ||
        (isTrue(cell.attributes.vMerge) ? grid.at(-1)?.[column] : ''),
    );
    grid.push(cells);
  }
  return markdownTable(grid);
}
