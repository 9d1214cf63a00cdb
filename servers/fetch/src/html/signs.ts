// What markup says about an element's purpose. These hold for pages in general, and for no one site.
import { collapse, type Element, tags, textOf } from '@toolyard/documents/html';
import type { Naming } from './naming.ts';

const FURNITURE_TAGS = tags('nav footer menu');
const FURNITURE_ROLES = tags('navigation banner contentinfo search menu menubar toolbar tooltip');
const CONTROLS = tags('button label input');

const FIGURE = /^(?=.*\d).{1,40}$/;
const UNSEEN_WORDS =
  / (sr-only|visually-?hidden|screen-reader-text|visuallyhidden|headerlink|noprint) /;

export const isFurniture = ({ name, attribs }: Element): boolean =>
  FURNITURE_TAGS.has(name) || FURNITURE_ROLES.has(attribs.role ?? '');
export const isAside = ({ name, attribs }: Element): boolean =>
  name === 'aside' || attribs.role === 'complementary';
export const isControl = ({ name }: Element, named: Naming): boolean =>
  CONTROLS.has(name) || (name !== 'a' && named.control);

export function isByline({ name, attribs }: Element, named: Naming): boolean {
  return (
    name === 'time' ||
    attribs.itemprop === 'author' ||
    attribs['data-username'] !== undefined ||
    named.author
  );
}

export function isHidden(element: Element): boolean {
  const { hidden, style, class: classes, 'aria-hidden': unspoken } = element.attribs;
  if (hidden !== undefined) return true;
  // A price or a rating is often shown in one form, and spoken in another.
  if (unspoken === 'true' && !FIGURE.test(collapse(textOf(element)).trim())) return true;
  if (style && /display:\s*none|visibility:\s*hidden/.test(style)) return true;
  return (
    classes !== undefined &&
    /(^|\s)(hidden|d-none)(\s|$)/.test(classes) &&
    !/:(block|flex|grid|inline|table)|d-\w\w-/.test(classes)
  );
}

export function isForScreenReaders({ attribs }: Element): boolean {
  return attribs.class !== undefined && UNSEEN_WORDS.test(` ${attribs.class} `);
}

/** Headings that open what follows a text, and is not part of it. */
const AFTERWORD =
  /^\W*(related(?! (works?|research|literature|papers|concepts)\b)|you (may|might) (also )?(like|enjoy|be interested)|recommended( for you| posts| articles|$)|more (from|stories|articles|posts|like this)|(recent|latest|popular|similar|other) (posts|articles|stories|news|products|blogs)|read (next|more)$|keep reading|up next|leave a (reply|comment)|\d* ?(comments?|responses?)\b( on| to|$)|about the author|share this|subscribe|sign up|customers (also|who)|recently viewed|customer reviews)/i;

export const opensAfterword = (heading: string): boolean => AFTERWORD.test(heading);

export function isOverlay({ name, attribs }: Element, named: Naming): boolean {
  return name === 'dialog' || attribs.role?.endsWith('dialog') || named.consent;
}
