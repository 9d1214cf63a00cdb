import { joinBlocks } from '@toolyard/documents/views';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { trainedModel } from '../src/extract/model.ts';
import { HtmlPage } from '../src/extract/page.ts';
import { start } from './start.ts';

const PLACES = ['north quay', 'old lighthouse', 'ferry steps', 'fish market', 'outer breakwater'];
const sentence = (topic, n = 0) =>
  `The harbour office wrote about ${topic} in year ${n}, after the pilots had asked for a new gauge at the ${PLACES[n % PLACES.length]}.`;
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('');
const paragraphs = (topic, count) =>
  times(count, (n) => `<p>${sentence(topic, n)} ${sentence(topic, n + 50)}</p>`);
const links = (label, count) =>
  `<ul>${times(count, (n) => `<li><a href="/${n}">${label} ${n}</a></li>`)}</ul>`;

const site = (body) =>
  `<!doctype html><title>Tides | Harbour News</title><header><nav>${links('Menu', 8)}</nav></header>
  ${body}<footer>${links('Imprint', 4)}</footer>`;
const pageOf = (html) => new HtmlPage(html, 'https://site.test/a');
const main = (html) => joinBlocks(pageOf(html).main());

/** The same text, in the ways that sites wrap one. */
const FRAMES = {
  article: (text) => site(`<main><article><h1>Tides</h1>${text}</article></main>`),
  divs: (text) => site(`<div><div><h1>Tides</h1></div><div>${text}</div></div>`),
  bare: (text) => `<title>Tides</title><h1>Tides</h1>${text}`,
};

describe.each(Object.entries(FRAMES))('in a page of kind %s', (_, frame) => {
  const PARTS = [
    [
      'a word in a popup',
      '<p>The quay is <a class="popup" href="#n">not</a> safe.</p>',
      /is \[not\]\S* safe/,
    ],
    [
      'a word in a block',
      '<div>The quay is <div class="tooltip popup">not</div> safe.</div>',
      /is\s+not\s+safe/,
    ],
    [
      'a section on consent',
      `<section id="informed-consent"><h2>Consent</h2>${paragraphs('forms', 1)}</section>`,
      /## Consent\n\n.*forms/,
    ],
    [
      'a text under a name of furniture',
      `<div class="gdpr-article">${paragraphs('law', 9)}</div>`,
      /law in year 0.*law in year 58/s,
    ],
    [
      'a response',
      '<h2>Response</h2><p>The height in metres.</p><pre>{"height": 4.2}</pre>',
      /## Response\n\nThe height.*4\.2/s,
    ],
    [
      'a section on comments',
      `<h2>Comments</h2>${paragraphs('syntax', 1)}`,
      /## Comments\n\n.*syntax/,
    ],
    [
      'a list of links',
      `<h2>Fixed</h2>${links('The gauge reads high, bug', 5)}`,
      /## Fixed.*bug 0.*bug 4/s,
    ],
    [
      'a table in a wrapper',
      '<div class="share"><table><tr><th>Port<th>Height<tr><td>Leith<td>5.6</table></div>',
      /Leith \| 5\.6/,
    ],
    [
      'code in a wrapper',
      '<div class="toolbar"><div><pre>tide --now</pre></div></div>',
      /tide --now/,
    ],
    [
      'questions in buttons, with hidden answers',
      times(
        3,
        (n) =>
          `<div class="item"><button>May I moor at pier ${n}?</button><div hidden><p>Yes, for ${n} days.</p></div></div>`,
      ),
      /pier 0\?\s+Yes, for 0.*pier 1\?\s+Yes, for 1.*pier 2\?\s+Yes, for 2/s,
    ],
  ];

  test.each(PARTS)('keeps %s in the middle', (_, html, wanted) => {
    const text = main(frame(paragraphs('tides', 6) + html + paragraphs('ledgers', 2)));
    expect(text).toMatch(wanted);
    expect(text).not.toMatch(/Menu|Imprint/);
  });

  test.each(PARTS)('keeps %s at the end', (_, html, wanted) => {
    expect(main(frame(paragraphs('tides', 6) + html))).toMatch(wanted);
  });

  test('no class or id changes a sentence', async () => {
    const furniture = [...trainedModel().lexicon.names].filter(([, weight]) => weight < -0.3);
    const word = fc.constantFrom(
      ...furniture.map(([name]) => name),
      'gdpr',
      'popup',
      'sr-only',
      'hidden',
    );
    const names = fc.option(
      fc.tuple(word, word, word).map(([a, b, c]) => ` class="${a} ${b}" id="${c}"`),
      { nil: '' },
    );
    const section = fc.record({
      tag: fc.constantFrom('section', 'div'),
      length: fc.integer({ min: 1, max: 4 }),
      names: fc.array(names, { minLength: 4, maxLength: 4 }),
    });
    const property = fc.property(fc.array(section, { minLength: 2, maxLength: 7 }), (sections) => {
      const article = (isNamed) =>
        paragraphs('tides', 2) +
        sections
          .map(({ tag, length, names }, n) => {
            const [outer, heading, link, stress] = isNamed ? names : ['', '', '', ''];
            return `<${tag}${outer}><h2${heading}>Part ${n}</h2>${paragraphs(`part ${n}`, length)}
              <p>Quay ${n} is <a href="/q"${link}>not</a> safe, and <em${stress}>never</em> was.</p></${tag}>`;
          })
          .join('');
      const text = main(frame(article(true)));
      expect(text).toBe(main(frame(article(false))));
      expect(text.match(/\[not\]\S* safe, and \*never\* was/g)).toHaveLength(sections.length);
    });
    await fc.assert(property, { seed: 16, numRuns: 100 });
  });
});

const comments = (count) =>
  `<div id="comments"><h2>${count} comments</h2>${times(
    count,
    (n) => `<div class="comment"><div><a href="/u/${n}">Reader ${n}</a> <time>3 May</time></div>
      <div>${paragraphs(`opinion ${n}`, 2)}</div><a href="#reply">Reply</a></div>`,
  )}</div>`;
const teasers = (count) =>
  times(
    count,
    (
      n,
    ) => `<div class="card"><img src="/${n}.jpg"><h3><a href="/${n}">Another story, number ${n}</a></h3>
      <p>${sentence('teasers', n)}</p></div>`,
  );

test('keeps both halves of an article that a promotion divides', () => {
  const text = main(
    site(`<h1>Tides</h1><div class="text">${paragraphs('ebb', 12)}</div>
      <div class="promo"><a href="/buy">Subscribe now</a></div><div class="more">${paragraphs('flood', 2)}</div>`),
  );
  expect(text).toMatch(/ebb in year 0.*ebb in year 61.*flood in year 0.*flood in year 51/s);
});

test('gives a short post first, and then its comments', () => {
  const text = main(
    site(`<div><h1>Tides</h1><div>${paragraphs('ebb', 2)}</div></div>${comments(18)}`),
  );
  expect(text).toMatch(/^# Tides\n\n[^\n]*ebb in year 0.*ebb in year 51.*opinion 0.*opinion 17/s);
});

test('gives an article, and not the long feed of teasers beside it', () => {
  const text = main(
    site(`<div><div><h1>Tides</h1>${paragraphs('ebb', 4)}</div><div>${teasers(60)}</div></div>`),
  );
  expect(text).toMatch(/ebb in year 0.*ebb in year 53/s);
  expect(text).not.toContain('teasers');
});

test('gives a short news item, and not the headlines around it', () => {
  const headlines = (title) =>
    `<div><h2>${title}</h2>${links('Council votes to close the swing bridge for repairs, day', 15)}</div>`;
  const text = main(
    site(
      `${headlines('Top')}<div><h1>Tides</h1>${paragraphs('ebb', 1)}</div>${headlines('Local')}${headlines('World')}`,
    ),
  );
  expect(text).toMatch(/^# Tides\n\n[^\n]*ebb in year 50[^\n]*$/);
});

test('keeps the table of contents that a page mostly is', () => {
  const chapters = times(
    12,
    (n) => `<dt><a href="/${n}">Chapter ${n}</a><dd>${links(`Part ${n}`, 6)}`,
  );
  const text = main(
    site(`<div><h1>Tides</h1>${paragraphs('ebb', 2)}<div><dl>${chapters}</dl></div></div>`),
  );
  expect(text.match(/Chapter \d+|Part \d+ \d/g)).toHaveLength(12 * 7);
  expect(text).not.toMatch(/Menu|Imprint/);
});

test('keeps the short posts of a thread, with what they quote and their dates', () => {
  const bodies = [
    sentence('ebb').repeat(4),
    `<blockquote>${sentence('ebb')}</blockquote>No.`,
    sentence('flood').repeat(3),
    'Thanks',
  ];
  const posts = bodies.map(
    (body, n) => `<div class="post"><div class="username"><a href="/u/${n}">Pilot ${n}</a></div>
      <div><a href="#${n}">May ${n + 1}, 2024</a></div><div class="message">${body}</div></div>`,
  );
  const text = main(
    site(`<link rel="canonical" href="https://site.test/forum/threads/tides.7/">
      <div class="forum thread" itemtype="https://schema.org/DiscussionForumPosting"><h1>Tides</h1>${posts.join('')}</div>`),
  );
  expect(text).toMatch(/May 1.*ebb.*May 2.*> .*ebb.*No\..*May 3.*flood.*May 4.*Thanks/s);
});

test('keeps every card of a listing that has an introduction', () => {
  const text = main(
    site(`<link rel="canonical" href="https://site.test/collections/all">
      <main itemtype="https://schema.org/CollectionPage"><div><h1>Tides</h1>${paragraphs('ebb', 1)}</div>
      <div class="collection grid">${teasers(20)}</div></main>`),
  );
  expect(text.match(/Another story|teasers/g)).toHaveLength(40);
});

test('gives once a text that the page holds for each size of screen, but repeats a passage', () => {
  const text = paragraphs('ebb', 8);
  const twice = main(FRAMES.article(`<div>${text}</div><div><div>${text}</div></div>`));
  expect(twice.match(/ebb in year \d\b/g)).toHaveLength(8);
  const chorus = main(FRAMES.article(text + paragraphs('flood', 8) + text));
  expect(chorus.match(/ebb in year \d\b/g)).toHaveLength(16);
});

test('keeps an article and its links inside a menu that is never closed', () => {
  const text = main(
    `<title>Tides</title><nav><div><h1>Tides</h1>${paragraphs('ebb', 6)}${links('Chart', 3)}${paragraphs('flood', 2)}</div>`,
  );
  expect(text).toMatch(/ebb in year 0.*Chart 0.*Chart 2.*flood in year 51/s);
});

test('leaves out loose text beside the article, and its logo', () => {
  const text = main(
    site(`<img alt="Logo" src="/l.png"><a href="/in">Log in</a> | <a href="/up">Sign up</a>
      <article><h1>Tides</h1>${paragraphs('ebb', 3)}<img alt="Gauge" src="/g.png">${paragraphs('flood', 3)}</article>`),
  );
  expect(text).toMatch(/^# Tides.*!\[Gauge\]/s);
});

test('says what it left out, when that is more than menus', async () => {
  const article = `<article><h1>Tides</h1>${paragraphs('ebb', 12)}</article>`;
  const { read } = await start({
    '/plain': site(article),
    '/busy': site(`${article}<aside><h2>More stories</h2>${teasers(8)}</aside>`),
  });
  expect(await read('/plain')).toMatch(/^# Tides/);
  expect(await read('/busy')).toMatch(
    /^\[Left out, besides menus: \d{3,4} characters \(headings: "More stories", .*, 3 more\)\. whole_page=true gives all\.\]\n\n# Tides/,
  );
  expect(await read('/busy', { whole_page: true })).not.toContain('Left out');
});

describe('a page that needs scripts', () => {
  const data = { post: { id: 'a8f3', title: 'Ebb', body: `<p>${sentence('ebb')}</p>` } };
  const json = JSON.stringify(data);
  test.each([
    ['a description', `<meta name="description" content="${sentence('ebb')}">`],
    ['JSON-LD', `<script type="application/ld+json">${json}</script>`],
    ["Next's data", `<script id="__NEXT_DATA__" type="application/json">${json}</script>`],
    ['an assigned state', `<script>window.__STATE__ = ${json};</script>`],
    [
      'JSON in JSON in an attribute',
      `<div data-preloaded='${JSON.stringify({ topic: json, more: json })}'></div>`,
    ],
  ])('says so, and gives the text in %s', (_, html) => {
    const page = pageOf(
      site(
        `${html}<div id="root"></div><noscript>Enable JavaScript.</noscript><script src="/app.js"></script>`,
      ),
    );
    expect(joinBlocks(page.main())).toContain(sentence('ebb'));
    expect(joinBlocks(page.main())).not.toMatch(/a8f3|<p>/);
    expect(page.remarks(true).join()).toMatch(/without its scripts.*embedded data/);
  });

  test('is told by a preloaded script too', () => {
    const page = pageOf('<title>Tides</title><link rel="modulepreload" href="/app.js"><div></div>');
    expect(page.remarks(true).join()).toContain('without its scripts');
  });
});
