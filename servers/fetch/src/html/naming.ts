// What an element's classes and id call it. These hold for pages in general, and for no one site.
import type { Element } from '@toolyard/documents/html';

/** `_` joins words that may be written apart or as one. */
const WORDS = {
  control: 'btn button action',
  consent:
    'cookie_(banner|bar|notice|consent|law|modal|popup|settings|dialog) consent gdpr onetrust cookiebot',
  furniture: `
    nav navbar navigation menu mega_menu submenu breadcrumb footer masthead top_bar toolbar site_header
    modal popup popover offcanvas dropdown skip_link skip_to pagination pager
    mini_cart login signin signup`,
  footer: 'footer',
  extra: `
    sidebar side_bar share sharing social newsletter subscribe subscription related recommended recommendation
    also_like read_next more_stories up_sell cross_sell recently_viewed trending popular advert advertisement ad
    sponsor author_box author_bio about_author author_info bio byline tags toc table_of_contents
    filter facet signature disclaimer copyright feedback cta meta
    print user_extras reviews comment_form comment_respond`,
  comments: 'comment comment_list disqus',
  author: 'user_name author',
  content:
    'entry_content post_content article_content article_body post_body story_body blog_content markdown_body',
  note: 'note footnote admonition callout warning tip quote',
};

export type Naming = Readonly<Record<keyof typeof WORDS, boolean>>;

const choiceOf = (words: string, joint: string): string =>
  words.trim().split(/\s+/).join('|').replaceAll('_', joint);
const PATTERNS = Object.entries(WORDS).map(
  ([kind, words]) => [kind, new RegExp(` (${choiceOf(words, ' ?')})s? `)] as const,
);
/** Most names have none of the words even as a part, and need no closer look. */
const ANY_WORD = new RegExp(choiceOf(Object.values(WORDS).join(' '), '[^a-z]*'), 'i');

/** A class such as `category-menu`, `has-sidebar` or `md:[&_nav]` describes something else. */
const ABOUT_OTHERS = /(^|\s)((category|tag|has|with|no|is)-\S*|\S*[:[/]\S*)/g;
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

function read(names: string): Naming {
  const words = ` ${names
    .replace(ABOUT_OTHERS, ' ')
    .replace(HASH, ' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')} `;
  const naming: Record<string, boolean> = {};
  for (const [kind, pattern] of PATTERNS) naming[kind] = pattern.test(words);
  return naming as Naming;
}

const UNNAMED: Naming = read('');

/** `known` spares reading again the names that a page repeats. */
export function namingOf(
  { attribs: { class: classes = '', id } }: Element,
  known: Map<string, Naming>,
): Naming {
  const names = id ? `${classes} ${id}` : classes;
  if (!names) return UNNAMED;
  let naming = known.get(names);
  if (!naming) {
    naming = ANY_WORD.test(names) ? read(names) : UNNAMED;
    known.set(names, naming);
  }
  return naming;
}
