import type { Flow } from '../../markdown/flow.ts';
import { placeholder } from '../../markdown/notes.ts';
import type { TextStyle } from '../../markdown/spans.ts';
import { childrenOf, type XmlElement } from '../../xml/tree.ts';
import { descendantsOf } from '../elements.ts';
import { graphicOf, type OfficePart, preferredOf } from '../ooxml/package.ts';

/** Writes the text boxes, charts and pictures of a drawing, in the new markup or the old. */
export function writeDrawing(
  drawing: XmlElement,
  part: OfficePart,
  flow: Flow,
  style: TextStyle,
  markdownOfBox: (box: XmlElement) => string,
): void {
  const object = childrenOf(drawing).find(({ name }) =>
    /^(OLEObject|objectEmbed|control)$/.test(name),
  );
  if (object) {
    const { ProgID, 'w:progId': progId, 'w:name': name } = object.attributes;
    flow.inline(placeholder('Embedded object', ProgID ?? progId ?? name), style);
    return;
  }
  const visit = (parent: XmlElement | undefined, outerDescription: string | undefined): void => {
    let description = outerDescription;
    for (const element of childrenOf(parent)) {
      const { name, attributes } = element;
      description = attributes.descr || attributes.title || description;
      if (name === 'txbxContent') flow.float(markdownOfBox(element));
      else if (name === 'chart' || name === 'relIds') {
        if (style.status) flow.inline(placeholder(name === 'chart' ? 'Chart' : 'SmartArt'), style);
        if (!style.status?.startsWith('deleted')) flow.float(graphicOf(element, part));
      } else if (name === 'pic' || name === 'imagedata') {
        const own = descendantsOf(element, 'cNvPr')[0]?.attributes.descr;
        flow.inline(placeholder('Picture', own || description), style);
      } else if (name === 'contentPart') flow.inline(placeholder('Handwriting'), style);
      // WordArt and watermarks.
      else if (name === 'textpath') flow.text(attributes.string ?? '', style);
      else if (name === 't') flow.text(`${element.children.join('')} `, style);
      else if (name === 'AlternateContent') visit(preferredOf(element), description);
      else visit(element, attributes.alt || description);
    }
  };
  visit(drawing, undefined);
}
