import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { MarkdownWriter, parseHtml, textOf } from '../src/html/index.ts';
import { joinBlocks } from '../src/views/index.ts';

const write = (html, more = {}) =>
  joinBlocks(
    new MarkdownWriter({ base: 'https://site.test/docs/a', ...more }).blocksOf(
      parseHtml(html).children,
    ),
  );
const encode = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const table = (...rows) =>
  [rows[0], rows[0].map(() => '---'), ...rows.slice(1)]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
const fenced = (code) => `\`\`\`\n${code}\n\`\`\``;
const writes = (kind, cases) =>
  describe(kind, () =>
    test.each(cases)('%s', (html, markdown) => expect(write(html)).toBe(markdown)),
  );

writes('tables', [
  ['<table><tr><th>A<th>B<tr><td>1|2<td><b>3</b></table>', table(['A', 'B'], ['1\\|2', '**3**'])],
  [
    '<table><tr><th>A<th>B<tr><form><td>1<td><input value=2></form></table>',
    table(['A', 'B'], [1, 2]),
  ],
  [
    '<table>Loose<td>A<td>B<tr><div>Stray</div><td>1<td>2</table>',
    `Loose\n\nStray\n\n${table(['A', 'B'], [1, 2])}`,
  ],
  [
    `<table><tr><td rowspan=60>A<td>B${'<tr><td>C'.repeat(59)}<tr><td>D<td>E</table>`,
    table(['A', 'B'], ...Array(59).fill(['A', 'C']), ['D', 'E']),
  ],
  [
    '<table><tfoot><td>5<td>6<tbody><td rowspan=0>1<td>2<tr><td>4<thead><th rowspan=3>A<th>B</table>',
    table(['A', 'B'], [1, 2], [1, 4], [5, 6]),
  ],
  [
    '<table><tr><th>Plan<th>A<th>B<tr><td colspan=99>Costs<tr><td>Fee<td colspan=2>Free</table>',
    table(['Plan', 'A', 'B'], ['Costs', '', ''], ['Fee', 'Free', 'Free']),
  ],
  [
    '<table><tr><th>A<th>B<tr><td hidden>id<td>1<br>2<td><pre>a\nb</pre></table>',
    table(['A', 'B'], ['1<br>2', '`a`<br>`b`']),
  ],
  [
    '<table><tr><th>A<th>B<tr><td>1<td><table><tr><td>a<td>b<tr><td>c<td>d<br>e</table></table>',
    table(['A', 'B'], [1, 'a; b<br>c; d e']),
  ],
  [
    '<table><tr><td>Menu<td><h1>T</h1><table><tr><td>a<td>b</table></table>',
    `Menu\n\n# T\n\n${table(['a', 'b'])}`,
  ],
  [
    '<table><caption>C</caption><tr><td>A<td><svg aria-label="Yes"></svg></table>',
    `C\n\n${table(['A', 'Yes'])}`,
  ],
]);

const HALF =
  '<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation encoding="application/x-tex">\\tfrac12</annotation></semantics></math>';
writes('formulas', [
  ['<math><mfrac><mn>3</mn><mn>4</mn></mfrac></math>', '$\\frac{3}{4}$'],
  [
    '<math display=block><munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover><msup><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></msup></math>',
    '$$∑_{i}^{n}{a+1}^{2}$$',
  ],
  [
    '<math><mi>sin</mi><mroot><mover><mi>x</mi><mo>¯</mo></mover><mn>3</mn></mroot><mtext>if 5%</mtext></math>',
    '$\\sin \\sqrt[3]{\\overline{x}}\\text{if 5\\%}$',
  ],
  [
    '<math><mfenced><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr></mtable></mfenced></math>',
    '$(\\begin{matrix}1 & 2\\end{matrix})$',
  ],
  [
    '<math><mn>2</mn><mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts></math>',
    '$2{}_{6}^{14}C$',
  ],
  [
    `<span class="katex"><span>${HALF}</span><span aria-hidden="true">21</span></span>`,
    '$\\tfrac12$',
  ],
  [
    `<span><span style="display:none">${HALF}</span><img aria-hidden="true" alt="x" src="/x"></span>`,
    '$\\tfrac12$',
  ],
  [
    `<mjx-container><svg></svg><mjx-assistive-mml>${HALF}</mjx-assistive-mml></mjx-container>`,
    '$\\tfrac12$',
  ],
  [
    '<span class="MathJax_Preview">a</span><span class="MathJax">a1</span><script type="math/tex">a_1</script>',
    '$a_1$',
  ],
  [
    '<span class="katex"><span class="vlist">21</span></span>',
    '[A formula that is only drawn, from these signs: 21]',
  ],
  ['\\(a_{*} \\{b\\}\\) and $x_{1}*y$', '\\(a_{*} \\{b\\}\\) and $x_{1}*y$'],
]);

writes('marks', [
  [
    '1011<sub>2</sub>; 2<sup>n+1</sup>; (1+r)<sup>12</sup>; <sup>14</sup>C',
    '1011_{2}; 2^{n+1}; (1+r)^12; ^{14}C',
  ],
  [
    '1<sup>st</sup> Acme<sup>®</sup> 5<sup><a href="/n">1</a></sup>',
    '1st Acme® 5[1](https://site.test/n)',
  ],
  ['<code>2<sup>31</sup></code>', '`2^31`'],
  [
    '<strike>$9</strike> <span style="text-decoration: line-through">$8</span> $7',
    '~~$9~~ ~~$8~~ $7',
  ],
  ['<del><p>A<p>B</p></del>', '~~A~~\n\n~~B~~'],
  ['<b>A</b><b>B <strong>C </strong></b>D', '**AB C** D'],
  ['<a href="../b c"><h2>T</h2><p>A</p></a>', '## [T](https://site.test/b%20c)\n\nA'],
  ['<blockquote><p>A</blockquote><h2 id="x">1. B<a href="#x">¶</a></h2>', '> A\n\n## 1. B'],
  ['<q>A</q> <ruby>漢<rp>(<rt>kan<rp>)</ruby>', '“A” 漢(kan)'],
]);

writes('words', [
  ['<div><span>5</span>stars</div><div><span>5</span>th</div>', '5 stars\n\n5th'],
  ['<b>T</b>he un<i>safe</i> hy&shy;phen<wbr>ation', 'The unsafe hyphenation'],
  ['<p><span class=a>un</span><span class=b>safe</span>', 'unsafe'],
  ['<div><span class=cap>T</span><span>he</span></div>', 'The'],
  ['<div><span class=tag>red</span><span class=tag>blue</span></div>', 'red blue'],
  ['<button>Yes</button><button>No</button>', 'Yes No'],
  ['A<span style="display:block">B</span>C<div style="display:inline">D</div>', 'A\n\nB\n\nCD'],
  ['<span style="display:none">0005</span>5', '0005 5'],
  [
    '<![CDATA[<b><p title="&lt;">A &amp B &copy; <a href="?a&amp;b&copy=1">C</a>',
    'A & B © [C](https://site.test/docs/a?a&b&copy=1)',
  ],
]);

writes('code', [
  ['<pre>2<sup>31</sup> <del>a</del></pre>', fenced('2^{31} ~~a~~')],
  ['<pre><code class=line-numbers>42</code></pre>', fenced('42')],
  ['<table><tr><td class=gutter><td>Hello</table>', table(['', 'Hello'])],
  [
    '<pre><code class="language-py">if a &lt; b:\n\n    <b>go</b>()</code></pre>',
    '```py\nif a < b:\n\n    go()\n```',
  ],
  ['<pre><ol><li>a = 1<li><li>b = 2</ol></pre>', fenced('a = 1\n\nb = 2')],
  ['<pre><div>a</div><div><br></div><div>b</div></pre>', fenced('a\n\nb')],
  [
    '<pre><span class=line>a</span>\n<span class=line></span>\n<span class=line>b</span></pre>',
    fenced('a\n\nb'),
  ],
  ['<pre><span class=token-line>a</span><span class=token-line>b</span></pre>', fenced('a\nb')],
  ['<pre><code>a\nb\n</code><ul><li>1<li>2</ul></pre>', fenced('a\nb')],
  ['<pre><i>1</i>a\n<i>2</i>b</pre>', fenced('a\nb')],
  ['<pre><span class=lineno> 7 </span>a\n<span class=line-number>b</span></pre>', fenced('a\nb')],
  ['<pre><i>0</i> a\n<i>1</i> b</pre>', fenced('0 a\n1 b')],
  ['<table><tr><td><pre>1\n2</pre><td><pre>a\n b</pre></table>', fenced('a\n b')],
  [
    '<table>\n<tr>\n<td class=blob-num data-line-number=1></td>\n<td>a</td>\n</tr>\n<tr><td class=blob-num>2<td> b</table>',
    fenced('a\n b'),
  ],
]);

writes('lists', [
  ['<ol start="3"><li>A<ul><li>B</ul><li>C</ol>', '3. A\n   - B\n4. C'],
  ['<ol start=0><li>A<li value=9>B<li></li><div><li>C</div></ol>', '0. A\n9. B\n11. C'],
  ['<ol style="list-style:none"><li>(3) A</ol>', '- (3) A'],
  ['<ol><li><h3>A</h3>a<li>B<li id=c>C</ol>', '### 1. A\n\na\n\n2. B\n3. C'],
  ['<ol reversed><li>A<li>B</ol>', '2. A\n1. B'],
  ['<ol type=a start=27><li>A<li type=I>B</ol>', '- aa. A\n- XXVIII. B'],
  ['<ol><li>A</li><ul><li>B</ul><li>C</ol>', '1. A\n   - B\n2. C'],
  ['<ul><li><input type=checkbox checked> A<li><input type=checkbox>B</ul>', '- [x] A\n- [ ] B'],
]);

writes(
  'images',
  [
    'src="data:," data-src="/a.png"',
    'src="/blank.gif" data-original="/a.png"',
    'src="/blank.gif" data-lazy-srcset="/a.png 1x, /b.png 2x"',
    'srcset="/a.png 1x"',
    'src="/a.png" data-image-title="b"',
    'src="/blank.gif"><noscript><img alt=A src="/a.png"></noscript',
  ].map((attributes) => [`<body><img alt=A ${attributes}>`, '![A](https://site.test/a.png)']),
);

const ariaRow = (...cells) =>
  `<div role=row>${cells.map((text) => `<span role=cell>${text}</span>`).join('')}</div>`;
writes('tables by their roles', [
  [
    `<div role=table><p>C</p><div role=rowgroup>${ariaRow('A', 'B', 'C')}${ariaRow('Ayr', '', 34)}${ariaRow('Ely', 12, 56)}</div></div>`,
    `C\n\n${table(['A', 'B', 'C'], ['Ayr', '', 34], ['Ely', 12, 56])}`,
  ],
  [
    `<div role=grid>${ariaRow('A', 'B', 'C')}<div role=row><span>1</span><span role=gridcell aria-colspan=2>2</span></div></div>`,
    table(['A', 'B', 'C'], [1, 2, 2]),
  ],
  [ariaRow(12, 56), '12 56'],
]);

writes('fractions', [
  ['1<sup>1</sup>&frasl;<sub>2</sub>, 2<sup>3</sup>/<sub>4</sub>', '1 1⁄2, 2 3/4'],
  ['3<span>1⁄4</span>, 3<span><span>11</span>⁄<span>16</span></span>', '3 1⁄4, 3 11⁄16'],
  ['11⁄4, 2<sup>1⁄2</sup>, 10<sup>3</sup>/<span>2</span>', '11⁄4, 2^{1⁄2}, 10^3/2'],
]);

writes('what is not text', [
  ['<p><input value=42> times <input type=password value=x><p><input value=Search>', '42 times'],
  [
    '<svg><title>Drop</title><desc>No</desc><g><text>DROP</text></g><text><tspan y=0>I</tspan><tspan y=0>F</tspan><tspan y=9>SO</tspan></text></svg>',
    '[Drawing: Drop, with the labels DROP · IF SO]',
  ],
  ['<svg><foreignObject><p>Start</p></foreignObject></svg>', '[Drawing with this text:]\n\nStart'],
  ['<svg aria-label=Logo></svg><p>Press <svg aria-label=gear></svg>', 'Press [Drawing: gear]'],
  ['<iframe srcdoc="<p>55 percent"></iframe>', '55 percent'],
  [
    '<iframe src=/r title=Results>No frames</iframe><iframe src=/ad></iframe><iframe src=/t title=T width=0></iframe>',
    '[Frame: Results](https://site.test/r)',
  ],
  [
    '<img src=/top.png><p>So <img src=/f.png> holds<img src=/o.png alt=""><img src=/t.gif width=1>.',
    'So ![](https://site.test/f.png) holds.',
  ],
  [
    '<table><tr><td><img src=/yes.png><td><i class="fa-times"></i></table>',
    table(['![](https://site.test/yes.png)', '[Icon: fa-times]']),
  ],
  [
    'Give <x-dose><template shadowrootmode=open><slot></slot> <slot name=unit>g</slot> <slot name=when>daily</slot></template><span slot=unit>mg</span>50</x-dose>.',
    'Give 50 mg daily.',
  ],
]);

writes('text that looks like Markdown', [
  ['<p># A<p>1) B<p>- C', '\\# A\n\n1\\) B\n\n\\- C'],
  ['snake_case, 2 * 3, a[0], C:\\dir, a &lt; b', 'snake_case, 2 * 3, a[0], C:\\dir, a < b'],
]);

test('a Markdown parser reads any text back as that text', async () => {
  const signs = [...'a1 *_`~[]()<>#-+=|!&;.:\\', 'amp', '<br>'];
  const parser = new MarkdownIt({ html: true });
  const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
  const property = fc.property(fc.array(fc.constantFrom(...signs), { maxLength: 12 }), (parts) => {
    const text = parts.map((part) => (part === '<br>' ? '\n' : part)).join('');
    // TeX is left as it is.
    fc.pre(!/\\\(.*\\\)|\\\[.*\\\]/s.test(text));
    const html = parser.render(write(`<p>${encode(text).replaceAll('\n', '<br>')}`));
    expect(html).not.toMatch(/<(?!\/?p>)/);
    expect(squeezed(parseHtml(html).children.map(textOf).join(''))).toBe(squeezed(text));
  });
  await fc.assert(property, { seed: 16, numRuns: 3000 });
});

test('keeps code exactly, whatever is in it', async () => {
  const code = fc
    .string({ unit: fc.constantFrom('a', '1', ' ', '\t', '\n', '`', '<', '&', '*', '#') })
    .map((text) => `a${text}z`);
  const property = fc.property(code, (text) => {
    const [, fence, kept] = /^(`{3,})\n(.*)\n\1$/s.exec(write(`<pre>${encode(text)}</pre>`));
    expect(kept).toBe(text);
    expect(text).not.toContain(fence);
  });
  await fc.assert(property, { seed: 6 });
});

test('writes all choices only when asked for everything', () => {
  const html = 'Take <select><option>10<option selected>20</select> mg';
  expect([write(html), write(html, { isComplete: true })]).toEqual([
    'Take 20 mg',
    'Take 10 / 20 (chosen: 20) mg',
  ]);
});

test('shows a shadow root, and no other template', () => {
  expect(
    write('<template>A</template><x-b><template shadowrootmode="open">B</template></x-b>'),
  ).toBe('B');
});

test('refuses markup that is too deep, or that multiplies itself', () => {
  expect(() => parseHtml('<div>'.repeat(2001))).toThrow('2000');
  const unclosed = Array.from({ length: 500 }, (_, id) => `<b id=${id}>`).join('');
  expect(() => parseHtml(`<p>${unclosed}${'<p>a'.repeat(500)}`)).toThrow('unclosed');
});

test('a formula that nests without end is refused', () => {
  expect(() => write(`<math>${'<mrow>'.repeat(1900)}`)).toThrow('A formula nests more than 200');
});

writes('cells in code, and brackets in links', [
  [
    '<pre><table><tr><td>9\n10<td>2x\n11x<td><pre>if (a)\n  b();</pre></table></pre>',
    fenced('9  2x  if (a)\n10 11x   b();'),
  ],
  ['<pre><table><tr><td>10<td>2x<tr><td>a<td>b</table></pre>', fenced('10 2x\na b')],
  [
    '<a href=/n><img alt="[1]" src=/i.png></a>',
    '[![[1]](https://site.test/i.png)](https://site.test/n)',
  ],
]);
