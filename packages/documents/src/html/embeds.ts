// Drawings and frames, which are named at their place.
import { collapse, type Element, isHidden, isTag, textOf, walk } from './dom.ts';
import { escapeLabel, escapeText } from './escape.ts';
import { isSpeck } from './images.ts';
import { followsWords } from './layout.ts';
import { absoluteUrl } from './urls.ts';

const tidy = (text = ''): string => collapse(text).trim();

/** The texts that an SVG draws, in the order of its source. */
export function labelsOfDrawing(svg: Element): string[] {
  const labels: string[] = [];
  walk(svg, (element) => {
    if (element.name === 'text') labels.push(labelOf(element));
    return !/^(text|defs|symbol)$/.test(element.name);
  });
  return labels.filter(Boolean);
}

/** Spans on one line are parts of a word that are spaced by hand, and a new line starts a new word. */
function labelOf(text: Element): string {
  let line = text.attribs.y;
  const parts = text.children.map((child) => {
    if (!isTag(child)) return textOf(child);
    if (child.name === 'title') return '';
    const { y = line, dy } = child.attribs;
    const startsLine = dy !== undefined || y !== line;
    line = y;
    return (startsLine ? ' ' : '') + textOf(child);
  });
  return tidy(parts.join(''));
}

/** Lines and arrows give the labels their meaning, so they must not pass for a sentence. */
export function markdownDrawing(svg: Element): string {
  const labels = labelsOfDrawing(svg);
  if (labels.length === 0 && (svg.attribs['aria-hidden'] === 'true' || !followsWords(svg)))
    return '';
  let name = tidy(svg.attribs['aria-label']);
  walk(svg, (child) => {
    if (child.name === 'title') name ||= tidy(textOf(child));
    return false;
  });
  const parts = [name, labels.length > 0 && `with the labels ${labels.join(' · ')}`];
  const text = parts.filter(Boolean).join(', ');
  return text && `[Drawing${name && ':'} ${escapeText(text)}]`;
}

/** A link to the page in a frame. One without a title is nearly always an advertisement or a tracker. */
export function markdownFrame(frame: Element, base: string): string {
  const { title, src, 'data-src': deferred } = frame.attribs;
  const url = absoluteUrl(deferred || src || undefined, base);
  if (!url || !tidy(title) || isHidden(frame) || isSpeck(frame)) return '';
  return `[Frame: ${escapeLabel(escapeText(tidy(title)))}](${url})`;
}
