import * as fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { parseHtml } from '../src/html/index.ts';

const PIECES =
  `<p> </p> <b> </b> <a> </a> <table> </table> <tr> <td> <form> <pre> <script> </script> <style> </style>
  <svg> </svg> <title> </title> <select> <template> </template> <noscript> <textarea> <!-- --> <![CDATA[ ]]> <i/title=" "> "
  < > & &amp; &lt &#10; a bc é 😀 \0 \x01`.split(/\s+/);

const ours = (node) =>
  node.data ?? [node.name, { ...node.attribs }, ...node.children.map(linked).map(ours)];
const theirs = (node) =>
  node.value ??
  node.data ?? [
    node.tagName,
    Object.fromEntries((node.attrs ?? []).map(({ name, value }) => [name, value])),
    ...(node.content ?? node).childNodes.map(theirs),
  ];

function linked(node, index, siblings) {
  const isLinked =
    node.prev === (siblings[index - 1] ?? null) && node.next === (siblings[index + 1] ?? null);
  expect(isLinked && node.parent.children === siblings).toBe(true);
  return node;
}

test("builds the tree that parse5's own tokenizer and adapter build", async () => {
  const soup = fc.array(fc.constantFrom(...PIECES, ' ', '\n', '\r\n', '\r'), {
    maxLength: 30,
    size: 'max',
  });
  // parse5 drops what it has read after 64 KB, which moves every position.
  const start = fc.constantFrom(...Array(30).fill(''), 'x'.repeat(65_530));
  const property = fc.property(start, soup, (text, pieces) => {
    const html = text + pieces.join('');
    expect(ours(parseHtml(html))).toEqual(theirs(parse(html, { scriptingEnabled: false })));
  });
  await fc.assert(property, { seed: 16, numRuns: 1500 });
});
