import { parseHtml } from '@toolyard/documents/html';
import { expect, test } from 'vitest';
import { metadataOf } from '../src/extract/metadata.ts';
import { keepReference, keepReferred } from '../src/extract/rules/references.ts';
import { keepContents } from '../src/extract/rules/texts.ts';
import { Survey } from '../src/extract/survey.ts';

/** What a rule adds to the pieces that start with "Kept". */
function added(rule, html) {
  const document = parseHtml(html);
  const page = new Survey(document, metadataOf(document));
  const kept = page.pieces.map(({ text }) => text.startsWith('Kept'));
  rule({ page, kept, kind: 'article', isPossible: () => false });
  return page.pieces
    .filter(({ index, text }) => kept[index] && !text.startsWith('Kept'))
    .map(({ text }) => text);
}

test('keeps the note that a kept sentence links to, and no other', () => {
  const html = `<p>Kept words<a href="#n%C3%A9">1</a><p>Advert<a href="#n2">2</a>
    <div><div id="né"><p>One<p>More</div><div id="n2">Two</div></div>`;
  expect(added(keepReferred, html)).toEqual(['One', 'More']);
});

test('keeps all of a reference whose links are code', () => {
  const see = '<p>Kept <a href="/t"><code>Tide</code></a>';
  const html = `<nav><a href="/">Home</a></nav><main><div>About</div><div><pre>f()</pre>${see.repeat(3)}</div></main><p>Advert`;
  expect(added(keepReference, html)).toEqual(['About', 'f()']);
  expect(added(keepReference, html.replaceAll('code>', 'b>'))).toEqual([]);
});

test('keeps the contents that follow a title page', () => {
  const html = `<img src="a"><div><h1>Kept</h1><p>Kept ${'licence '.repeat(30)}</div>
    <div><p>Contents<dl>${'<dt><a href="/q">When is high water?</a>'.repeat(20)}</dl></div>`;
  expect(added(keepContents, html)).toHaveLength(20);
});

test('keeps a reference whose names all stand in one table', () => {
  const row = '<tr><td><code><a href="#m">consumeWhitespace</a></code><td>Pulls.';
  const html = `<main><div>About</div><table>${row.repeat(5)}</table><p>Kept</main>`;
  expect(added(keepReference, html)).toContain('About');
});
