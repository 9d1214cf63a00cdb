import { clip, ToolError } from '@toolyard/kit';

const MAX_URL_LENGTH = 16_000;

/** A URL that may be fetched: the caller's, or with `base`, the target of a redirect. */
export function parseAddress(text: string, base?: URL): URL {
  const url = URL.parse(text, base?.href);
  const subject = base
    ? `${base.href} redirects to "${clip(text, 200)}", which`
    : `"${clip(text, 200)}"`;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    const advice = text.startsWith('#')
      ? "Give the page's URL as url, and this fragment as section."
      : 'Give a whole URL, such as https://example.com/page.';
    const hint = base ? undefined : advice;
    throw new ToolError(`${subject} is not an http or https URL.`, { hint });
  }
  if (url.href.length > MAX_URL_LENGTH)
    throw new ToolError(`${subject} has more than ${MAX_URL_LENGTH} characters.`);
  // As in browsers, a fragment outlives a redirect.
  if (base && !url.hash) url.hash = base.hash;
  return url;
}
