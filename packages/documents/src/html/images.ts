import { collapse, type Element, findFirst, isHidden, isTag, neighbourOf } from './dom.ts';
import { escapeLabel, escapeText } from './escape.ts';
import { followsWords } from './layout.ts';
import { absoluteUrl } from './urls.ts';

/** Where lazy loaders keep the address until a script moves it to `src`. */
const DEFERRED = /^data-.*(src|original|lazy|echo|image|img|url)|^(lazy|original)-?src$/;
const STAND_IN = /placeholder|lqip|low|thumb|fallback|error/;
const ADDRESS = /^(https?:)?\/|^[^\s{[]+\.(jpe?g|png|gif|webp|avif|svg)(\?|$)/i;

/** An image as Markdown. One with no description is left out, unless a sentence would lack it. */
export function markdownImage(image: Element, base: string): string {
  const alt = collapse(image.attribs.alt ?? '').trim();
  if (isTwin(image)) return '';
  if (alt) return `![${escapeLabel(escapeText(alt))}](${urlOf(image, base) ?? ''})`;
  // An empty `alt` says that the image is an ornament.
  return image.attribs.alt === undefined && followsWords(image) ? unnamedImage(image, base) : '';
}

export function unnamedImage(image: Element, base: string): string {
  return isSpeck(image) || isHidden(image) ? '' : `![](${urlOf(image, base) ?? ''})`;
}

/** A spacer or a tracker. */
export function isSpeck({ attribs: { width = '', height = '' } }: Element): boolean {
  return /^[01](px)?$/.test(width) || /^[01](px)?$/.test(height);
}

function urlOf(image: Element, base: string): string | undefined {
  const address = [twinOf(image), image]
    .flatMap((each) => (each ? addressesOf(each) : []))
    .find((each) => each && !each.startsWith('data:'));
  return absoluteUrl(address, base);
}

/** Best first. */
function addressesOf(image: Element): (string | undefined)[] {
  const { attribs } = image;
  const deferred = Object.keys(attribs)
    .filter((name) => DEFERRED.test(name) && !STAND_IN.test(name))
    .map((name) => (name.includes('srcset') ? firstOf(attribs[name]) : attribs[name]?.trim()))
    .filter((value) => value && ADDRESS.test(value));
  const before = neighbourOf(image, 'prev');
  const source = before?.name === 'source' ? before.attribs : undefined;
  return [
    attribs['data-src'],
    ...deferred,
    attribs.src,
    firstOf(attribs.srcset),
    firstOf(source?.['data-srcset'] ?? source?.srcset),
  ];
}

function firstOf(sourceSet = ''): string | undefined {
  return /\S+/.exec(sourceSet)?.[0].replace(/,$/, '');
}

/** The same image again, which a lazy loader adds for browsers without scripts. */
function twinOf(image: Element): Element | undefined {
  const next = neighbourOf(image, 'next');
  return next?.name === 'noscript'
    ? findFirst(next, ({ name, attribs }) => name === 'img' && attribs.alt === image.attribs.alt)
    : undefined;
}

function isTwin(image: Element): boolean {
  const { parent } = image;
  const lazy = parent && isTag(parent) && parent.name === 'noscript' && neighbourOf(parent, 'prev');
  return !!lazy && lazy.name === 'img' && lazy.attribs.alt === image.attribs.alt;
}
