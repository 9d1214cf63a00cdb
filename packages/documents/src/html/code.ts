import { type ChildNode, type Element, isTag, isText, SILENT } from './dom.ts';

const LANGUAGE = /(?:^|\s)(?:language|lang|highlight-source|highlight|brush:\s*)-?([a-z][\w+#-]*)/i;
const LINE_NUMBERS = /(^|\s)(linenos?|line-?numbers?-rows|line-number|ln|lnt|gutter)(\s|$)/;

/** A `pre` element as a fence, with its text exactly as written. */
export function fencedCode(pre: Element): string {
  const code = pre.children
    .map(sourceOf)
    .join('')
    .replace(/^\n|\n$/g, '');
  if (code.trim() === '') return '';
  let fence = '```';
  while (code.includes(fence)) fence += '`';
  return `${fence}${languageOf(pre)}\n${code}\n${fence}`;
}

function sourceOf(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node) || SILENT.has(node.name) || node.name === 'button') return '';
  if (node.name === 'br') return '\n';
  if (node.name === 'span' && LINE_NUMBERS.test(node.attribs.class ?? '')) return '';
  const text = node.children.map(sourceOf).join('');
  // Some highlighters make each line an element, and write no line ends.
  const isLine = node.name === 'div' || /(^|\s)(code-)?line(\s|$)/.test(node.attribs.class ?? '');
  const hasLineEnd =
    text.endsWith('\n') || (node.next && isText(node.next) && node.next.data.startsWith('\n'));
  return isLine && node.next && !hasLineEnd ? `${text}\n` : text;
}

function languageOf(pre: Element): string {
  for (const node of [pre.children.find(isTag), pre, pre.parent, pre.parent?.parent]) {
    if (!node || !isTag(node)) continue;
    const { attribs } = node;
    const language =
      attribs['data-language'] ?? attribs['data-lang'] ?? LANGUAGE.exec(attribs.class ?? '')?.[1];
    if (language && /^[\w+#-]+$/.test(language) && !/^(default|none|ed|er.*)$/.test(language))
      return language;
  }
  return '';
}
