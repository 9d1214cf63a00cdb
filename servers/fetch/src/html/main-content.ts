import {
  collapse,
  type Document,
  type Element,
  HEADINGS,
  isTag,
  textOf,
} from '@toolyard/documents/html';
import { dropCopies } from './copies.ts';
import type { Measures } from './measure.ts';
import { narrowToProse } from './narrow.ts';
import { Selection } from './selection.ts';
import * as signs from './signs.ts';

/** The most of a page's prose that may go for being called furniture, or an extra. */
const FURNITURE_SHARE = 0.6;
const LANDMARK_SHARE = 0.2;
const EXTRA_SHARE = 0.3;
const AFTERWORD_SHARE = 0.4;
/** With this much prose of its own a page is an article, and its comments are not the point. */
const ARTICLE_PROSE = 800;
const LINK_HEAVY = 0.7;
const LISTING_LINKS = 0.3;
const ALL_SENTENCES = 0.8;
const MOSTLY_SENTENCES = 0.6;
const LABEL_LENGTH = 25;
const BYLINE_LENGTH = 100;

/** In order. Each one errs towards keeping. */
const RULES: ((page: Selection) => void)[] = [
  dropLandmarks,
  dropOverlays,
  dropNoscriptUnlessNeeded,
  dropFurniture,
  dropHiddenLabels,
  dropCommentsOfArticles,
  dropExtras,
  narrowToProse,
  dropCopies,
  dropAfterwords,
  dropLinkLists,
];

export function mainContent(document: Document, isDiscussion: boolean): Selection {
  const page = new Selection(document, isDiscussion);
  for (const rule of RULES) rule(page);
  return page;
}

/** First, since menus are most of a page's elements, and no later rule need look at them. */
function dropLandmarks(page: Selection): void {
  page.dropMinor(LANDMARK_SHARE, signs.isFurniture);
}

/** A consent dialog can have more prose than the page below it, so size does not save one. */
function dropOverlays(page: Selection): void {
  page.drop(
    page.find((element, { named, hasTitle }) => !hasTitle && signs.isOverlay(element, named)),
  );
}

/** `noscript` is usually a plea to enable scripts, and sometimes the only copy of the page. */
function dropNoscriptUnlessNeeded(page: Selection): void {
  const needed = Math.max(200, page.of(page.root).prose / 2);
  page.drop(page.find(({ name }, { prose }) => name === 'noscript' && prose < needed));
}

function dropFurniture(page: Selection): void {
  page.drop(
    page.find(
      (element, { text, named, hasTitle }) =>
        text < LABEL_LENGTH && !hasTitle && signs.isControl(element, named),
    ),
  );
  page.dropMinor(FURNITURE_SHARE, (element, { named, text, linked, prose, hasTitle, hasCode }) => {
    if (signs.isFurniture(element) || signs.isForScreenReaders(element)) return true;
    if (hasTitle || hasCode) return false;
    if (element.name === 'header')
      return linked > text / 2 && page.of(element).links > 2 && !signsAPost(page, element);
    // A "dropdown" or "menu" that is all sentences is an answer or a dish.
    return (
      named.furniture &&
      (prose < text * ALL_SENTENCES || named.footer) &&
      !signsAPost(page, element)
    );
  });
}

/** What is hidden and has sentences, code or a table in it stays: it is a tab, an answer, or an article that a script reveals. */
function dropHiddenLabels(page: Selection): void {
  page.dropMinor(
    FURNITURE_SHARE,
    (element, { prose, text, hasCode, hasTable }) =>
      !hasCode && !hasTable && prose < text * MOSTLY_SENTENCES && signs.isHidden(element),
  );
}

function dropCommentsOfArticles(page: Selection): void {
  if (page.isDiscussion) return;
  const comments = page.find((_, { named, hasTitle }) => !hasTitle && named.comments);
  const isArticle = page.of(page.root).prose - page.proseOf(comments) > ARTICLE_PROSE;
  if (isArticle) page.drop(comments);
}

function dropExtras(page: Selection): void {
  page.dropMinor(EXTRA_SHARE, (element, { named, hasTitle, hasCode }) => {
    if (hasTitle || hasCode || named.content) return false;
    if (signs.isAside(element)) return !named.note;
    return element.name === 'form' || (named.extra && !signsAPost(page, element));
  });
}

/** From a heading such as "Related posts" to the end of its section. */
function dropAfterwords(page: Selection): void {
  const limit = page.of(page.root).text * AFTERWORD_SHARE;
  const headings = page.find(
    (element) =>
      HEADINGS.has(element.name) &&
      element.name !== 'h1' &&
      signs.opensAfterword(collapse(textOf(element)).trim()),
  );
  for (const heading of headings) {
    let first = heading;
    while (
      first.parent &&
      first.parent !== page.root &&
      page.of(first.parent).text === page.of(heading).text
    )
      first = first.parent as Element;
    const section = [first];
    for (let next = first.next; next; next = next.next) {
      if (!isTag(next)) continue;
      if (HEADINGS.has(next.name) && next.name <= heading.name) break;
      section.push(next);
    }
    if (section.reduce((sum, element) => sum + page.of(element).text, 0) < limit)
      page.drop(section);
  }
}

/** Blocks of little but links, unless links are what the page is made of. */
function dropLinkLists(page: Selection): void {
  const whole = page.of(page.root);
  if (whole.linked > whole.text * LISTING_LINKS) return;
  page.drop(
    page.find(
      (element, { text, linked, links, hasTitle }) =>
        links >= 2 &&
        linked > text * LINK_HEAVY &&
        !hasTitle &&
        /^(div|section|ul|ol)$/.test(element.name) &&
        !signsAPost(page, element),
    ),
  );
}

/** In a thread, who wrote a post and when is part of it. */
function signsAPost(page: Selection, element: Element): boolean {
  const hasByline = ({ node, named, inside }: Measures): boolean =>
    signs.isByline(node as Element, named) || inside.some(hasByline);
  const facts = page.of(element);
  return page.isDiscussion && facts.text < BYLINE_LENGTH && hasByline(facts);
}
