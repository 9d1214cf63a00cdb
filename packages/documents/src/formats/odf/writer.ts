// OpenDocument's markup for text, which documents, slides and shapes share.
import { Flow, type ParagraphRole } from '../../markdown/flow.ts';
import { checkbox, comment, type Notes, placeholder } from '../../markdown/notes.ts';
import { changeBy, type TextStyle } from '../../markdown/spans.ts';
import { countOf } from '../../markdown/table.ts';
import { attributeOf, childOf, childrenOf, textOf, type XmlElement } from '../../xml/tree.ts';
import { elementAt, isTrue, type MaybeElement } from '../elements.ts';
import type { Lists, OpenList } from './lists.ts';
import type { Styles } from './styles.ts';
import { markdownOfTable } from './table.ts';

const MAX_SPACES = 200;
/** Templates, declarations, and what is read through a reference to it. */
const SKIPPED =
  /^(tracked-changes|forms|number|notes|change-info|.*-source|.*-decls?|binary-data)$/;

export interface Context {
  styles: Styles;
  lists: Lists;
  notes: Notes;
  /** The Markdown of formulas and charts, by their folder. */
  objects: Map<string | undefined, string>;
  changes: Map<string | undefined, MaybeElement>;
  controls: Map<string | undefined, string>;
}

export function markdownOfStory(story: MaybeElement, context: Context, status?: string): string {
  return new StoryWriter(context).write(story, { status });
}

export function markdownOfComment(annotation: XmlElement, context: Context): string {
  return comment(textOf(childOf(annotation, 'creator')), markdownOfStory(annotation, context));
}

class StoryWriter {
  readonly #flow = new Flow();
  readonly #context: Context;
  #list: OpenList | undefined;
  /** The list item whose first paragraph is still to come. */
  #item: MaybeElement;
  /** A tracked change, which runs from one mark to another across elements. */
  #change: string | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  write(story: MaybeElement, style: TextStyle): string {
    this.#blocks(story, style);
    return this.#flow.markdown();
  }

  #blocks(parent: MaybeElement, style: TextStyle): void {
    for (const element of childrenOf(parent)) {
      const { name } = element;
      if (name === 'p' || name === 'h') this.#paragraph(element, style);
      else if (name === 'list') this.#listOf(element, style);
      else if (name === 'table')
        this.#flow.block(markdownOfTable(element, (cell) => this.#inner(cell, style)));
      else if (name === 'annotation') this.#flow.block(markdownOfComment(element, this.#context));
      else if (element.prefix === 'draw' || name.startsWith('change')) {
        this.#inline(element, style);
        this.#flow.endParagraph();
      } else if (!SKIPPED.test(name)) {
        this.#blocks(
          element,
          attributeOf(element, 'display') === 'none' ? { status: 'hidden' } : style,
        );
      }
    }
  }

  #listOf(list: XmlElement, style: TextStyle): void {
    const outer = this.#list;
    this.#list = this.#context.lists.open(list, outer);
    for (const item of childrenOf(list)) {
      this.#item = item.name === 'list-item' ? item : undefined;
      this.#blocks(item, style);
    }
    this.#list = outer;
  }

  #paragraph(paragraph: XmlElement, outer: TextStyle): void {
    const { styles, lists } = this.#context;
    const styleName = attributeOf(paragraph, 'style-name');
    const role: ParagraphRole = styles.role(styleName);
    if (paragraph.name === 'h') role.heading = countOf(attributeOf(paragraph, 'outline-level'));
    if (this.#list && this.#item) Object.assign(role, lists.item(this.#item, this.#list));
    else if (paragraph.name === 'h') role.marker = lists.heading(paragraph, role.heading ?? 1);
    this.#item = undefined;
    this.#inlines(paragraph, styles.text('paragraph', styleName, outer));
    this.#flow.endParagraph(role);
  }

  #inlines(parent: XmlElement, style: TextStyle): void {
    for (const child of parent.children) {
      if (typeof child === 'string') this.#text(child.replace(/[ \t\r\n]+/g, ' '), style);
      else this.#inline(child, style);
    }
  }

  /** An element that is not known is entered, so that no text inside it is lost. */
  #inline(element: XmlElement, style: TextStyle): void {
    const { styles, notes, changes, controls } = this.#context;
    const { name } = element;
    const value = (key: string): string | undefined => attributeOf(element, key);

    if (name === 'span') this.#inlines(element, styles.text('text', value('style-name'), style));
    else if (name === 's') this.#text(' '.repeat(countOf(value('c'), MAX_SPACES)), style);
    else if (name === 'tab' || name === 'line-break')
      this.#text(name === 'tab' ? '\t' : '\n', style);
    else if (name === 'a')
      this.#inlines(element, { ...style, link: value('href')?.replace(/^#.*/s, '') });
    else if (name === 'note') {
      const kind = value('note-class') === 'endnote' ? 'endnote' : 'footnote';
      this.#flow.inline(notes.add(kind, this.#inner(childOf(element, 'note-body'), {})), style);
    } else if (name === 'annotation')
      this.#flow.inline(notes.add('comment', markdownOfComment(element, this.#context)));
    else if (name === 'change-start') this.#change = statusOf(changes.get(value('change-id')));
    else if (name === 'change-end') this.#change = undefined;
    else if (name === 'change') {
      const change = changes.get(value('change-id'));
      changes.delete(value('change-id'));
      this.#flow.inline(this.#inner(change, {}).replace(/\n+/g, ' '), { status: statusOf(change) });
    } else if (name === 'ruby-text') this.#text(`(${textOf(element)})`, style);
    else if (name === 'hidden-text')
      this.#text(
        value('string-value') ?? textOf(element),
        isTrue(value('is-hidden')) ? { status: 'hidden' } : style,
      );
    else if (name === 'fieldmark') this.#text(valueOfFieldmark(element), style);
    else if (name === 'control') this.#text(controls.get(value('control')) ?? '', style);
    else if (name === 'frame') this.#frame(element, style);
    else if (element.prefix === 'draw') this.#flow.float(this.#inner(element, style));
    else if (isTrue(value('showing-place-holder')))
      this.#inlines(element, { ...style, status: 'not filled in' });
    else if (!SKIPPED.test(name)) this.#inlines(element, style);
  }

  /** A frame holds one thing in several forms, the best first. */
  #frame(frame: XmlElement, style: TextStyle): void {
    const [content] = childrenOf(frame);
    const description = textOf(childOf(frame, 'desc')) || textOf(childOf(frame, 'title'));
    if (content?.name === 'text-box' || content?.name === 'table') {
      const markdown = this.#inner(
        content.name === 'table' ? { ...frame, children: [content] } : content,
        style,
      );
      const isTitle = attributeOf(frame, 'class') === 'title' && markdown;
      this.#flow.float(
        isTitle ? `## ${markdown.replace(/\s+/g, ' ').replace(/^- |\*\*/g, '')}` : markdown,
      );
    } else if (content?.name === 'image') {
      this.#flow.inline(placeholder('Picture', description), style);
      this.#flow.float(this.#inner(content, style));
    } else if (content) {
      const markdown =
        this.#context.objects.get(attributeOf(content, 'href')) ??
        placeholder('Embedded object', description);
      if (markdown.includes('\n')) this.#flow.float(markdown);
      else this.#flow.inline(markdown, style);
    }
  }

  #text(text: string, style: TextStyle): void {
    this.#flow.text(text, this.#change ? { ...style, status: this.#change } : style);
  }

  #inner(story: MaybeElement, { status }: TextStyle): string {
    return markdownOfStory(story, this.#context, this.#change ?? status);
  }
}

function statusOf(change: MaybeElement): string | undefined {
  if (change?.name !== 'insertion' && change?.name !== 'deletion') return undefined;
  const author = textOf(elementAt(change, 'change-info', 'creator'));
  return changeBy(change.name === 'insertion' ? 'inserted' : 'deleted', author);
}

/** A checkbox or a list of Word's, as LibreOffice keeps it. */
function valueOfFieldmark(mark: XmlElement): string {
  const values = (name: string): string[] =>
    childrenOf(mark, 'param')
      .filter((param) => attributeOf(param, 'name') === name)
      .map((param) => attributeOf(param, 'value') ?? '');
  if (attributeOf(mark, 'type')?.endsWith('CHECKBOX'))
    return checkbox(isTrue(values('Checkbox_Checked')[0]));
  return values('Dropdown_ListEntry')[Number(values('Dropdown_Selected')[0] ?? 0)] ?? '';
}
