// What markup says about an element's purpose. These hold for pages in general, and for no one site.
import { collapse, type Element, tags, textOf } from './dom.ts';

const anyOf = (words: string): RegExp =>
  new RegExp(` (${words.trim().split(/\s+/).join('|').replaceAll('_', ' ?')})s? `);

const FURNITURE_TAGS = tags('nav footer menu');
const FURNITURE_ROLES = tags('navigation banner contentinfo search menu menubar toolbar tooltip');
const CONTROLS = tags('button label input');

const CONTROL_WORDS = anyOf('btn button action');
const CONSENT_WORDS = anyOf(
  'cookie_(banner|bar|notice|consent|law|modal|popup|settings|dialog) consent gdpr onetrust cookiebot',
);
const SITE_WORDS = anyOf(`
  nav navbar navigation menu mega_menu submenu breadcrumb footer masthead top_bar toolbar site_header
  modal popup popover offcanvas dropdown skip_link skip_to pagination pager
  mini_cart login signin signup`);
const EXTRA_WORDS = anyOf(`
  sidebar side_bar share sharing social newsletter subscribe subscription related recommended recommendation
  also_like read_next more_stories up_sell cross_sell recently_viewed trending popular advert advertisement ad
  sponsor author_box author_bio about_author author_info bio byline tags toc table_of_contents
  filter facet signature disclaimer copyright feedback cta meta
  print user_extras reviews comment_form comment_respond`);
const COMMENT_WORDS = anyOf('comment comment_list disqus');
const AUTHOR_WORDS = anyOf('user_name author');
const FIGURE = /^(?=.*\d).{1,40}$/;
const UNSEEN_WORDS =
  / (sr-only|visually-?hidden|screen-reader-text|visuallyhidden|headerlink|noprint) /;
const CONTENT_WORDS = anyOf(`
  entry_content post_content article_content article_body post_body story_body blog_content markdown_body`);

/** As in `card__adKqa` and `element-0243ad1`, where "ad" is chance. */
const HASH = new RegExp(
  [
    /__(?=[\w-]{0,4}[A-Z\d])[\w-]{5}(?=\s|$)/, // of CSS modules
    /(?<![^\W_])(?:[^\W_]*\d[a-zA-Z][^\W_]*|[a-f]+\d[\da-f]{3,})/, // letters and digits, mixed
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** An element's classes and id, as lower-case words between spaces. A page repeats most of them. */
export function wordsOf(
  { attribs: { class: classes = '', id } }: Element,
  known: Map<string, string>,
): string {
  const names = id ? `${classes} ${id}` : classes;
  let words = known.get(names);
  if (words === undefined) {
    // A class such as `category-menu`, `has-sidebar` or `md:[&_nav]` describes something else.
    const own = names.replace(/(^|\s)((category|tag|has|with|no|is)-\S*|\S*[:[/]\S*)/g, ' ');
    words = ` ${own
      .replace(HASH, ' ')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .replace(/[^a-z]+/g, ' ')} `;
    known.set(names, words);
  }
  return words;
}

export const isFurniture = ({ name, attribs }: Element): boolean =>
  FURNITURE_TAGS.has(name) || FURNITURE_ROLES.has(attribs.role ?? '');
export const isAside = ({ name, attribs }: Element): boolean =>
  name === 'aside' || attribs.role === 'complementary';
export const isControl = ({ name }: Element, words: string): boolean =>
  CONTROLS.has(name) || (name !== 'a' && CONTROL_WORDS.test(words));
export const namesSiteFurniture = (words: string): boolean => SITE_WORDS.test(words);
export const namesAnExtra = (words: string): boolean => EXTRA_WORDS.test(words);
export const namesComments = (words: string): boolean => COMMENT_WORDS.test(words);
export const namesContent = (words: string): boolean => CONTENT_WORDS.test(words);
export const namesANote = (words: string): boolean =>
  / (note|footnote|admonition|callout|warning|tip|quote)s? /.test(words);

export function isByline({ name, attribs }: Element, words: string): boolean {
  return (
    name === 'time' ||
    attribs.itemprop === 'author' ||
    attribs['data-username'] !== undefined ||
    AUTHOR_WORDS.test(words)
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

export function isOverlay({ name, attribs }: Element, words: string): boolean {
  return name === 'dialog' || attribs.role?.endsWith('dialog') || CONSENT_WORDS.test(words);
}
