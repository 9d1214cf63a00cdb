import { openCompoundFile } from '../../compound-file.ts';
import type { Reader } from '../../core/reader.ts';
import { comment, joinMarkdown, labelledOnce, Notes } from '../../markdown/notes.ts';
import { type Range, rangesIn, type StoryName, stringsIn, WordFile } from './file.ts';
import { Lists } from './lists.ts';
import { Formatting } from './properties.ts';
import { Styles } from './styles.ts';
import { type Context, markdownOfRange } from './writer.ts';

const MARK_BYTES = { footnote: 2, endnote: 2, comment: 30 };
const [BOX_BYTES, SHAPE_BYTES] = [22, 26];
/** After the rules that separate notes, each section has these. */
const MARGINS = ['Header', 'Header', 'Footer', 'Footer', 'Header', 'Footer'];

export const read: Reader = async ({ bytes }) => {
  const file = new WordFile(openCompoundFile(bytes));
  const context: Context = {
    file,
    formatting: new Formatting(file),
    styles: new Styles(file),
    lists: new Lists(file),
    notes: new Map(),
    boxes: new Map(),
  };
  const write = (name: StoryName, { start, end }: Range): string => {
    const story = file.story(name);
    return markdownOfRange(
      { start: story.start + start, end: Math.min(story.start + end, story.end) },
      context,
    );
  };

  const notes = new Notes();
  const commenters = stringsIn(file.table('commenters'));
  for (const kind of ['footnote', 'endnote', 'comment'] as const) {
    const texts = rangesIn(file.table(`${kind}Texts`), 0);
    for (const [at, { start, data }] of rangesIn(
      file.table(`${kind}Marks`),
      MARK_BYTES[kind],
    ).entries()) {
      context.notes.set(start, () => {
        const text = write(kind, texts[at] ?? { start: 0, end: 0 });
        return notes.add(
          kind,
          kind === 'comment' ? comment(commenters[data.readUInt16LE(20)], text) : text,
        );
      });
    }
  }
  const anchors = new Map(
    rangesIn(file.table('shapes'), SHAPE_BYTES).map(({ start, data }) => [
      data.readUInt32LE(),
      start,
    ]),
  );
  for (const [at, box] of rangesIn(file.table('boxTexts'), BOX_BYTES).entries()) {
    // A box inside a group has no anchor of its own, and comes after the body.
    const anchor = anchors.get(box.data.readUInt32LE(14));
    context.boxes.set(anchor === undefined || context.boxes.has(anchor) ? -1 - at : anchor, () =>
      write('box', box),
    );
  }

  const body = write('body', { start: 0, end: Infinity });
  const unanchored = [...context.boxes.values()].map((writeBox) => writeBox());
  const margins = rangesIn(file.table('marginTexts'), 0).slice(MARGINS.length);
  const marginsOf = (label: string): string[] =>
    margins
      .filter((_, at) => MARGINS[at % MARGINS.length] === label)
      .map((range) => write('margin', range));
  for (const writeNote of context.notes.values()) writeNote();
  const markdown = joinMarkdown([
    body,
    ...unanchored,
    labelledOnce('Header', [
      ...marginsOf('Header'),
      write('marginBox', { start: 0, end: Infinity }),
    ]),
    labelledOnce('Footer', marginsOf('Footer')),
    notes.markdown(),
  ]);
  const title = stringsIn(file.table('summary').subarray(6))[2] || undefined;
  return { title, parts: [{ markdown }], remarks: [] };
};
