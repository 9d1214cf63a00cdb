import type { Reader } from '../../core/reader.ts';
import { joinMarkdown, labelledOnce } from '../../markdown/notes.ts';
import { attributeOf, childrenOf } from '../../xml/tree.ts';
import { openDocument } from './package.ts';
import { markdownOfStory } from './writer.ts';

export const read: Reader = async (source) => {
  const { title, body, context, masterPages, masterContext } = await openDocument(
    await source.zip(),
  );
  const margins = (kind: string): string[] =>
    masterPages
      .flatMap((page) => childrenOf(page))
      .filter(
        (margin) => margin.name.startsWith(kind) && attributeOf(margin, 'display') !== 'false',
      )
      .map((margin) => markdownOfStory(margin, masterContext));
  const markdown = joinMarkdown([
    markdownOfStory(body, context),
    labelledOnce('Header', margins('header')),
    labelledOnce('Footer', margins('footer')),
    context.notes.markdown(),
  ]);
  return { title, parts: [{ markdown }], remarks: [] };
};
