import { clip } from '@toolyard/kit';
import robotsModule from 'robots-parser';

// Its types declare a default export, but the module is the function itself.
const robotsParser = robotsModule as unknown as typeof robotsModule.default;

/** The line of a robots.txt that forbids a URL, if one does. */
export function forbiddingRule({
  text,
  url,
  userAgent,
}: {
  text: string;
  url: string;
  userAgent: string;
}): string | undefined {
  const robots = robotsParser(new URL('/robots.txt', url).href, text);
  const product = /^[\w-]*/.exec(userAgent)?.[0];
  // RFC 9309: "/%70rivate" is "/private".
  const plain = url.replace(
    /%[2-7][\da-f]/gi,
    (escaped) => /[\w.~-]/.exec(decodeURIComponent(escaped))?.[0] ?? escaped,
  );
  const forbidden = [url, plain].find((spelling) => robots.isDisallowed(spelling, product));
  if (!forbidden) return undefined;
  const line = text.split(/\r\n|\r|\n/)[robots.getMatchingLineNumber(forbidden, product) - 1];
  return clip(line?.trim() ?? 'Disallow', 200);
}
