// A formula is often on a page twice: once drawn with boxes, and once as MathML or TeX.
import { collapse, type Element, findFirst, hasWords, isTag, neighbourOf, textOf } from './dom.ts';
import { texOf } from './mathml.ts';

const MATHJAX_DRAWING = /(^|\s)(MathJax(_\w+)?|MJXc-display|mjx-chtml)(\s|$)/;
/** How far below a formula's wrapper its MathML may lie. */
const WRAPPERS = 2;

/** An element as TeX between dollar signs, `''` for a formula's second copy, or undefined for anything else. */
export function formulaOf(element: Element): string | undefined {
  const { name, attribs } = element;
  if (isMath(element)) return fromMathMl(element);
  if (isTexScript(element))
    return delimited(
      textOf(element).replace(/%? ?<!\[CDATA\[|%? ?\]\]>/g, ''),
      /display/.test(attribs.type ?? ''),
    );
  if (name === 'mjx-container' || attribs.class === 'katex') return fromDrawing(element);
  if (
    attribs.class?.includes('M') &&
    MATHJAX_DRAWING.test(attribs.class) &&
    precedesSource(element)
  )
    return '';

  const { children } = element;
  if (children.length < 2 || children.length > 5) return undefined;
  if (!children.some((child) => isTag(child) && isDrawing(child)) || children.some(hasWords))
    return undefined;
  const [source, other] = children.filter(isTag).filter((child) => !isDrawing(child));
  const math = source && !other && mathIn(source, WRAPPERS);
  return math ? fromMathMl(math) : undefined;
}

const isMath = ({ name }: Element): boolean => name === 'math' || name.endsWith(':math');
const isDrawing = ({ attribs }: Element): boolean => attribs['aria-hidden'] === 'true';
const isTexScript = ({ name, attribs }: Element): boolean =>
  name === 'script' && attribs.type?.startsWith('math/tex') === true;

function mathIn(element: Element, levels: number): Element | undefined {
  if (isMath(element)) return element;
  const [only, other] = element.children.filter((child) => isTag(child) || hasWords(child));
  return only && !other && isTag(only) && levels > 0 ? mathIn(only, levels - 1) : undefined;
}

/** MathJax 2 leaves a preview and a drawing before the script that holds the TeX. */
function precedesSource(element: Element): boolean {
  const next = neighbourOf(element, 'next');
  const last =
    next && MATHJAX_DRAWING.test(next.attribs.class ?? '') ? neighbourOf(next, 'next') : next;
  return last !== undefined && isTexScript(last);
}

function fromMathMl(math: Element): string {
  const { alttext = '', display } = math.attribs;
  // An annotation further down describes only a part.
  const [top, other] = math.children.filter(isTag);
  const annotation = (top && !other && top.name === 'semantics' ? top : math).children
    .filter(isTag)
    .find(({ name, attribs }) => name === 'annotation' && /tex$/i.test(attribs.encoding ?? ''));
  // Some publishers put spoken words in `alttext`.
  const stated = /[\\^_]/.test(alttext) || !top ? alttext : '';
  const tex = (annotation && textOf(annotation).trim()) || stated || texOf(math);
  return delimited(tex.replace(/^\{\\(?:display|text)style (.*)\}$/s, '$1'), display === 'block');
}

/** The boxes of a drawing are not in reading order, so only a flat one can be read from its text. */
function fromDrawing(drawing: Element): string {
  const math = findFirst(drawing, isMath);
  if (math) return fromMathMl(math);
  const tex = findFirst(drawing, ({ attribs }) => 'data-latex' in attribs)?.attribs['data-latex'];
  if (tex) return delimited(tex, drawing.attribs.display === 'true');
  const signs = collapse(drawing.attribs['aria-label'] ?? textOf(drawing))
    .replaceAll('\u200b', '')
    .trim();
  if (!signs) return '[A formula that is only drawn]';
  const isStacked = findFirst(drawing, ({ name, attribs }) =>
    /vlist|^mjx-(mfrac|script)/.test(attribs.class ?? name),
  );
  return isStacked
    ? `[A formula that is only drawn, from these signs: ${signs}]`
    : delimited(signs, false);
}

function delimited(tex: string, isDisplayed: boolean): string {
  // On one line, a comment would swallow the rest.
  const line = collapse(
    tex.replace(/(?<!\\)%[^\n]*(\n?)/g, (text, end) => (end ? ' ' : text)),
  ).trim();
  return line && (isDisplayed ? `$$${line}$$` : `$${line}$`);
}
