import { joinBlocks } from '@toolyard/documents/views';
import { expect, test } from 'vitest';
import { HtmlPage } from '../src/extract/page.ts';
import { prose } from './start.ts';

const pageOf = (html) => new HtmlPage(html, 'https://site.test/docs/a');
const whole = (html) => joinBlocks(pageOf(html).whole());
const main = (html) => joinBlocks(pageOf(html).main());

test('resolves links against the base, and adds the title', () => {
  expect(
    whole('<title>T</title><base href="/v2/"><a href="b">B</a> <a href="javascript:go()">C</a>'),
  ).toBe('# T\n\n[B](https://site.test/v2/b) C');
});

test('leaves out furniture, and keeps the article', () => {
  const text =
    main(`<nav><a href="/">Home</a></nav><div class="cookie-banner">${prose('cookies')}</div>
    <article><h1>Owls</h1>${prose('owls').repeat(4)}</article>
    <aside><a href="/b">Popular</a></aside><div id="comments">${prose('opinions')}</div><footer>Imprint</footer>`);
  expect(text).toMatch(/^# Owls\n\nThis sentence is about owls/);
  expect(text).not.toMatch(/Home|cookies|Popular|opinions|Imprint/);
});

test('keeps every post of a thread, and every item of a listing', () => {
  expect(
    main(
      `<h1>Q</h1><div class="post">${prose('long').repeat(4)}</div><div class="post">${prose('brief')}</div>`,
    ),
  ).toMatch(/long.*brief/s);
  const items = Array.from(
    { length: 20 },
    (_, n) => `<li><a href="/${n}">Lamp number ${n}</a> $${n}`,
  );
  expect(
    main(`<main><h1>Lamps</h1><ul>${items.join('')}</ul></main>`).match(/Lamp number/g),
  ).toHaveLength(20);
});

test('finds an article that a script would reveal', () => {
  const page = pageOf(
    `<div class="spinner">Loading…</div><div hidden style="display:none">${prose('owls')}</div><script>show()</script>`,
  );
  expect(joinBlocks(page.main())).toContain('owls');
  expect(page.remarks(true)).toEqual([]);
});

test('keeps the product when reviews far below it have most of the prose', () => {
  const facts = Array.from({ length: 40 }, (_, n) => `<li>Measure ${n}: forty millimetres`).join(
    '',
  );
  expect(
    main(
      `<h1>Lamp</h1><ul>${facts}</ul><div class="opinions">${prose('opinions').repeat(20)}</div>`,
    ),
  ).toContain('Measure 0');
});

test('believes what a page says of itself in JSON-LD', () => {
  const data = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
  const thread = `<h1>Q</h1>${prose('owls').repeat(4)}<div class="comment">${prose('answers')}</div>`;
  expect(main(data({ '@type': 'QAPage' }) + thread)).toContain('answers');
  expect(main(`${data([{ articleBody: prose('owls') }])}<div id="root"></div>`)).toMatch(
    /^This sentence is about owls/,
  );
});

const article = (more) => main(`<h1>Owls</h1>${prose('owls').repeat(8)}${more}`);

test.each([
  ['a class whose hash spells "ad"', '<div class="element-0243ad1">Kept</div>'],
  ["a CSS module's hash", '<div class="table_root__adKqa">Kept</div>'],
  ['a price that is spoken in other words', '<ins aria-hidden="true">Kept $21.00</ins>'],
  ['a tab of specifications', '<div hidden><table><tr><td>Kept<td>12 GB</table></div>'],
  ["a paper's related work", '<h2>Related work</h2><p>Kept'],
])('keeps %s', (_, html) => expect(article(html)).toContain('Kept'));

test('keeps the opening paragraph that stands apart from the body', () => {
  expect(
    main(
      `<h1>Owls</h1>${prose('the gist')}<div>By us</div><div class="post-content">${prose('owls').repeat(9)}</div>`,
    ),
  ).toMatch(/^# Owls\n\nThis sentence is about the gist.*This sentence is about owls/s);
});

test("keeps a thread's short question, and who wrote each post", () => {
  const post = (name, text) =>
    `<div class="post"><div class="post-meta"><a class="username" href="/u">${name}</a></div>${text}</div>`;
  const text =
    main(`<main itemtype="https://schema.org/QAPage"><h1>Q</h1>${post('asker', '<p>Why so?')}
    <div id="answers">${post('helper', prose('answers').repeat(9))}</div></main>`);
  expect(text).toMatch(/asker.*Why so\?.*helper.*answers/s);
});

test('gives a part once that is there for each screen, and a chorus each time', () => {
  const timesIn = (...classes) =>
    article(
      classes.map((name) => `<div class="${name}"><b>Hoot</b>${prose('songs')}</div>`).join(''),
    ).match(/Hoot/g).length;
  expect([timesIn('wide', 'narrow'), timesIn('verse', 'verse')]).toEqual([1, 2]);
});

test("keeps the page's main element, however long the small print outside it", () => {
  const text = main(
    `<main><h1>Shoe</h1>${prose('wool')}</main><div>${prose('terms').repeat(20)}</div>`,
  );
  expect(text).toMatch(/^# Shoe\n\nThis sentence is about wool/);
});

test.each(['article', 'main'])('keeps a correction in the footer of an %s', (tag) => {
  const page = pageOf(`<${tag}><h1>Owls</h1>${prose('owls').repeat(8)}
    <footer><p>Correction: 300 owls, not 3000.</p></footer></${tag}><footer><p>© Owl News. All rights reserved.</footer>`);
  expect(joinBlocks(page.main())).toMatch(/Correction: 300 owls, not 3000\.$/);
  expect(page.remarks(true)).toEqual([]);
});

test("says that it left out a sentence, even in the site's footer", () => {
  const page = pageOf(`<article><h1>Owls</h1>${prose('owls').repeat(8)}</article>
    <footer><a href="/i">Imprint</a><p>These rules ended in May.</p></footer>`);
  expect(page.remarks(true).join()).toContain('Left out, besides menus: 25 characters');
});

test('keeps the names and signatures of a reference with their descriptions', () => {
  const each = (make) => Array.from({ length: 30 }, (_, n) => make(n)).join('');
  const row = (n) => `<div class="type"><code>static <a href="/s">String</a></code></div>
    <div class="name"><a href="#f${n}">FIELD_${n}</a></div><div class="text">Is true on system ${n}.</div>`;
  const entry = (n) => `<li><section class="detail" id="f${n}"><h3>FIELD_${n}</h3>
    <div class="signature"><a href="/s">String</a> <a href="/src">field${n}</a></div><div>${prose(`system ${n}`)}</div></section>`;
  const text = main(`<nav><a href="/">Home</a><input></nav><main><h1>Class</h1>${prose('fields')}
    <ul><li><h2>Summary</h2><div class="grid">${each(row)}</div><li><h2>Details</h2><ul>${each(entry)}</ul></ul></main>`);
  expect(text.match(/\[FIELD_(\d+)\]\S+\s+Is true on system \1\./g)).toHaveLength(30);
  expect(text.match(/### FIELD_(\d+)\n\n.*field\1\b.*\n\n.*system \1\b/g)).toHaveLength(30);
});

test('does not say that a page with only a diagram needs scripts', () => {
  const page = pageOf(
    '<script src="/menu.js"></script><h1>Drop</h1><svg><text>DROP</text><text>TABLE</text><text>name</text></svg>',
  );
  expect(joinBlocks(page.main())).toContain('DROP · TABLE · name');
  expect(page.remarks(true)).toEqual([]);
});
