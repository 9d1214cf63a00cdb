import { BULLET, Flow } from '../../markdown/flow.ts';
import { placeholder } from '../../markdown/notes.ts';
import { childOf, childrenOf, textOf, type XmlElement } from '../../xml/tree.ts';
import { descendantsOf } from '../elements.ts';

const MAX_LEVEL = 12;

/** A diagram's text as a nested list, as in Office's text pane. */
export function markdownOfSmartArt(model: XmlElement): string {
  const unread = new Map(
    childrenOf(childOf(model, 'ptLst'), 'pt').map((point) => [point.attributes.modelId, point]),
  );
  const children = new Map<string | undefined, (string | undefined)[]>();
  const links = childrenOf(childOf(model, 'cxnLst'), 'cxn')
    .map(({ attributes }) => attributes)
    .filter(({ type = 'parOf' }) => type === 'parOf')
    .sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd));
  for (const { srcId, destId } of links) {
    if (!children.get(srcId)?.push(destId)) children.set(srcId, [destId]);
  }

  const flow = new Flow();
  flow.block(placeholder('SmartArt'));
  const write = (id: string | undefined, level: number): void => {
    const point = unread.get(id);
    if (!unread.delete(id)) return;
    const lines = descendantsOf(point, 'p').map((line) => descendantsOf(line, 't').map(textOf));
    flow.text(lines.map((pieces) => pieces.join('')).join(' '));
    flow.endParagraph({ marker: BULLET, level: Math.min(level, MAX_LEVEL) });
    for (const child of children.get(id) ?? []) write(child, level + 1);
  };
  // The root comes first. Labels of arrows hang from no point, and follow.
  for (const id of unread.keys()) write(id, 0);
  return flow.markdown();
}
