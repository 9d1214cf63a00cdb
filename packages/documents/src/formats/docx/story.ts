// Word's markup for a run of content: the body, a cell, a note, a header or a text box.
import { Flow } from '../../markdown/flow.ts';
import { checkbox, placeholder } from '../../markdown/notes.ts';
import { changeBy, type TextStyle } from '../../markdown/spans.ts';
import { attributeOf, childOf, childrenOf, textOf, type XmlElement } from '../../xml/tree.ts';
import { elementAt, type MaybeElement, numberOf, settingOf, switchOf } from '../elements.ts';
import { markdownOfMath } from '../ooxml/math.ts';
import { linkOf, type OfficePart, preferredOf, referenceOf } from '../ooxml/package.ts';
import { Fields } from '../word/fields.ts';
import { fromSymbolFont } from '../word/symbols.ts';
import { writeDrawing } from './drawing.ts';
import type { Lists } from './lists.ts';
import type { Styles } from './styles.ts';
import { markdownOfTable } from './table.ts';

const SIGNS = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }),
);
const CHANGES = new Map(
  Object.entries({ ins: 'inserted', del: 'deleted', moveTo: 'moved here', moveFrom: 'moved away' }),
);

export interface Context {
  part: OfficePart;
  styles: Styles;
  lists: Lists;
  /** The mark of a footnote, an endnote or a comment. */
  noteMark(kind: string, id: string): string;
}

export function markdownOfStory(
  story: MaybeElement,
  context: Context,
  style: TextStyle = {},
): string {
  return new StoryWriter(context).write(story, style);
}

class StoryWriter {
  readonly #flow = new Flow();
  readonly #fields = new Fields();
  readonly #context: Context;
  #paragraphStyleId: string | undefined;
  #font: string | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  write(story: MaybeElement, style: TextStyle): string {
    this.#visitAll(story, style);
    this.#flow.inline(this.#fields.unended());
    return this.#flow.markdown();
  }

  #visitAll(parent: MaybeElement, style: TextStyle): void {
    for (const child of childrenOf(parent)) this.#visit(child, style);
  }

  /** An element that is not known is entered, so that no text inside it is lost. */
  #visit(element: XmlElement, style: TextStyle): void {
    const [flow, context, { name }] = [this.#flow, this.#context, element];
    const attribute = (key: string): string | undefined => attributeOf(element, key);
    const inner = (story: XmlElement, { status } = style): string =>
      markdownOfStory(story, context, { status });

    if (name.endsWith('Pr')) return;
    if (name === 'r') this.#run(element, style);
    else if (name === 't' || name === 'delText') this.#text(textOf(element), style);
    else if (name === 'p') this.#paragraph(element, style);
    else if (name === 'tbl') flow.block(markdownOfTable(element, style, inner));
    else if (SIGNS.has(name)) this.#text(SIGNS.get(name) ?? '', style);
    else if (CHANGES.has(name)) {
      const status = changeBy(CHANGES.get(name) ?? name, attribute('author'));
      this.#visitAll(element, { ...style, status });
    } else if (name === 'hyperlink') {
      const [address, anchor] = [linkOf(element, context.part), attribute('anchor')];
      this.#visitAll(element, {
        ...style,
        link: address && address + (anchor ? `#${anchor}` : ''),
      });
    } else if (name === 'sdt') {
      const isPrompt = switchOf(childOf(element, 'sdtPr'), 'showingPlcHdr');
      this.#visitAll(element, isPrompt ? { ...style, status: 'not filled in' } : style);
    } else if (name === 'sym' || name === 'symEx') {
      const code = Number.parseInt(attribute('char') ?? '', 16);
      flow.text(fromSymbolFont(String.fromCodePoint(code || 0xfffd), attribute('font')), style);
    } else if (name === 'instrText' || name === 'delInstrText') this.#fields.takes(textOf(element));
    else if (name === 'fldChar') this.#fieldMark(element, style);
    else if (name === 'fldSimple') this.#simpleField(element, style);
    else if (name === 'oMath' || name === 'oMathPara') flow.inline(markdownOfMath(element), style);
    else if (/^(footnote|endnote|comment)Reference$/.test(name))
      flow.inline(context.noteMark(name.replace('Reference', ''), attribute('id') ?? ''), style);
    else if (name === 'drawing' || name === 'pict' || name === 'object')
      writeDrawing(element, context.part, flow, style, inner);
    else if (name === 'ruby') {
      this.#visitAll(childOf(element, 'rubyBase'), style);
      flow.text(`(${inner(childOf(element, 'rt') ?? element, {})})`, style);
    } else if (name === 'altChunk')
      flow.block(context.part.graphics.get(referenceOf(element)) ?? '');
    else if (name === 'subDoc')
      flow.inline(placeholder('Linked document', linkOf(element, context.part)));
    else if (name === 'contentPart') flow.inline(placeholder('Handwriting'), style);
    else this.#visitAll(name === 'AlternateContent' ? preferredOf(element) : element, style);
  }

  #paragraph(paragraph: XmlElement, style: TextStyle): void {
    const properties = childOf(paragraph, 'pPr');
    const format = this.#context.styles.paragraph(properties);
    const mark = childOf(properties, 'rPr');
    // A paragraph that is deleted or hidden takes no number from those that stay.
    const isGone =
      childOf(mark, 'del') ??
      childOf(mark, 'moveFrom') ??
      (switchOf(mark, 'vanish') && !switchOf(mark, 'specVanish'));
    const item = isGone ? {} : this.#context.lists.next(format);
    this.#paragraphStyleId = format.styleId;
    this.#visitAll(paragraph, style);
    // A drop cap is a paragraph of its own, and the first letter of the next.
    const dropCap = attributeOf(childOf(properties, 'framePr'), 'dropCap') ?? 'none';
    if (dropCap === 'none') this.#flow.endParagraph({ ...format, ...item });
  }

  #run(run: XmlElement, outer: TextStyle): void {
    const properties = childOf(run, 'rPr');
    const style = this.#context.styles.run(properties, this.#paragraphStyleId);
    style.status = outer.status ?? style.status;
    style.link = outer.link ?? this.#fields.link;
    this.#font = attributeOf(childOf(properties, 'rFonts'), 'ascii');
    this.#visitAll(run, style);
  }

  #text(text: string, style: TextStyle): void {
    if (!this.#fields.takes(text)) this.#flow.text(fromSymbolFont(text, this.#font), style);
  }

  #simpleField(field: XmlElement, style: TextStyle): void {
    this.#fields.begin();
    this.#fields.takes(attributeOf(field, 'instr') ?? '');
    if (childrenOf(field).length > 0) this.#fields.separate();
    this.#visitAll(field, style);
    this.#flow.inline(this.#fields.end(), style);
  }

  #fieldMark(mark: XmlElement, style: TextStyle): void {
    const type = attributeOf(mark, 'fldCharType');
    if (type === 'begin') this.#fields.begin();
    else if (type === 'separate') this.#fields.separate();
    else this.#flow.inline(this.#fields.end(), style);

    const box = elementAt(mark, 'ffData', 'checkBox');
    const list = elementAt(mark, 'ffData', 'ddList');
    if (box)
      this.#flow.inline(
        checkbox(switchOf(box, 'checked') ?? switchOf(box, 'default') ?? false),
        style,
      );
    if (list) {
      const chosen = numberOf(settingOf(list, 'result') ?? settingOf(list, 'default')) ?? 0;
      this.#flow.text(attributeOf(childrenOf(list, 'listEntry')[chosen], 'val') ?? '', style);
    }
  }
}
