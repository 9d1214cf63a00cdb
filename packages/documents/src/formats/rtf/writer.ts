import { BULLET, type ParagraphRole } from '../../markdown/flow.ts';
import { comment, type Notes, placeholder } from '../../markdown/notes.ts';
import type { TextStyle } from '../../markdown/spans.ts';
import { Fields } from '../word/fields.ts';
import { Story } from '../word/story.ts';
import { applyWord, type Format, RowDefinition, statusOf } from './format.ts';
import { type Group, groupsNamed, isGroup, type Word, wordIn } from './groups.ts';
import type { Header } from './header.ts';
import { markdownOfObject, propertyOf } from './objects.ts';

const BODY_LEVEL = 9;
const SIGNS = new Map(
  Object.entries({
    tab: '\t',
    line: '\n',
    emdash: '—',
    endash: '–',
    bullet: '•',
    '~': '\u00a0',
    _: '-',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    zwj: '\u200d',
    zwnj: '\u200c',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
  }),
);
/** Settings, and second copies for older readers. */
const SKIPPED =
  /^((font|color|file|rev)tbl|stylesheet|info|list(override)?table|nonshppict|nonesttables|shprslt|sp|xe|tc|pntxt[ab]|mmathPict)$/;
/** Optional groups that hold content. */
const ENTERED = /^(shppict|shpinst|nesttableprops|ud|do|fldinst|fldrslt)$/;

export interface Context {
  header: Header;
  notes: Notes;
  headers: string[];
  footers: string[];
}

export function markdownOfGroup(group: Group, context: Context): string {
  return new StoryWriter(context).write(group);
}

class StoryWriter {
  readonly #story = new Story();
  readonly #fields = new Fields();
  readonly #context: Context;
  #row = new RowDefinition();
  #marker: string | undefined;
  #commenter: string | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  write(group: Group): string {
    this.#enter(group, { text: {}, paragraph: {} });
    return this.#story.markdown({ marker: this.#marker });
  }

  #enter({ items }: Group, outer: Format): void {
    const format = { text: { ...outer.text }, paragraph: { ...outer.paragraph } };
    const { header } = this.#context;
    for (const item of items) {
      if (typeof item === 'string')
        this.#text(header.decode(item, format.text.font ?? header.defaultFont), format);
      else if (isGroup(item)) this.#group(item, format);
      else this.#word(item, format);
    }
  }

  #group(group: Group, format: Format): void {
    const { header, notes, headers, footers } = this.#context;
    const { name } = group;
    const inner = (): string => markdownOfGroup(group, this.#context);
    const inline = (markdown: string): void =>
      this.#story.line.inline(markdown, this.#style(format));
    const object = markdownOfObject(group, header);

    if (object !== undefined) inline(object);
    else if (name === 'footnote')
      inline(notes.add(wordIn(group, 'ftnalt') ? 'endnote' : name, inner()));
    else if (name === 'atnauthor') this.#commenter = header.textOf(group).trim();
    else if (name === 'annotation') inline(notes.add('comment', comment(this.#commenter, inner())));
    else if (/^header[lrf]?$/.test(name)) headers.push(inner());
    else if (/^footer[lrf]?$/.test(name)) footers.push(inner());
    else if (name === 'shptxt' || name === 'dptxbxtext') this.#story.line.float(inner());
    else if (name === 'listtext' || name === 'pntext')
      this.#marker = markerOf(header.textOf(group).trim());
    else if (name === 'field') {
      this.#fields.begin();
      this.#enter(group, format);
      const isBare =
        /^\s*FORMCHECKBOX/.test(this.#fields.instruction) &&
        groupsNamed(group, 'formfield').length === 0;
      if (isBare) inline(placeholder('Checkbox', 'its state is not stored'));
      inline(this.#fields.end());
    } else if (name === 'upr')
      for (const unicode of groupsNamed(group, 'ud')) this.#enter(unicode, format);
    else if (name === 'nesttableprops') {
      const outerRow = this.#row;
      this.#row = new RowDefinition();
      this.#enter(group, format);
      this.#row = outerRow;
    } else if (group.isOptional ? ENTERED.test(name) : !SKIPPED.test(name)) {
      if (name === 'fldrslt') this.#fields.separate();
      if (name === 'shp') {
        const property = (key: string): string | undefined => propertyOf(group, key, header);
        if (property('pib') !== undefined)
          inline(placeholder('Picture', property('wzDescription')));
        this.#text(property('gtextUNICODE') ?? '', format);
      }
      this.#enter(group, format);
    }
  }

  #word(item: Word, format: Format): void {
    const { word, value } = item;
    const { depth = 0 } = format.paragraph;
    if (word === 'u') this.#text(this.#context.header.character(value, format.text.font), format);
    else if (SIGNS.has(word)) this.#text(SIGNS.get(word) ?? '', format);
    else if (word === 'par' || word === 'sect' || word === 'page')
      this.#story.endParagraph(depth, this.#role(format));
    else if (word === 'cell') this.#story.endCell(1, this.#role(format));
    else if (word === 'nestcell') this.#story.endCell(Math.max(depth, 2), this.#role(format));
    else if (word === 'row') this.#story.endRow(1, this.#row.shapes);
    else if (word === 'nestrow') this.#story.endRow(Math.max(depth, 2), this.#row.shapes);
    else {
      applyWord(format, item);
      this.#row.apply(item);
    }
  }

  #text(text: string, format: Format): void {
    if (!this.#fields.takes(text)) this.#story.line.text(text, this.#style(format));
  }

  #style(format: Format): TextStyle {
    const status = statusOf(format, this.#context.header.authors);
    return { ...format.text, status, link: this.#fields.link };
  }

  #role({ paragraph: { style, outline = BODY_LEVEL, level } }: Format): ParagraphRole {
    const marker = this.#marker;
    this.#marker = undefined;
    const heading = outline >= 0 && outline < BODY_LEVEL ? outline + 1 : undefined;
    return { heading, ...this.#context.header.styles.get(style), marker, level };
  }
}

/** RTF stores each item's number as it is shown. A bullet may be a letter in a symbol font. */
function markerOf(shown: string): string | undefined {
  if (!shown) return undefined;
  return /[\p{L}\p{N}]/u.test(shown) && !/^[a-z\x80-\xff]$/.test(shown) ? shown : BULLET;
}
