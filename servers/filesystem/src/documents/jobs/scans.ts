import type { Document } from '@toolyard/documents';

const MAX_NAMED = 5;

/** Such as "pages 2, 3", if any are only a picture. */
export function scannedPages({ parts }: Document): string | undefined {
  const pages = parts.filter(({ markdown }) =>
    /^\[(No text on|A scan or picture fills) this page/m.test(markdown),
  );
  if (pages.length === 0) return undefined;
  const more = pages.length > MAX_NAMED ? ` and ${pages.length - MAX_NAMED} more` : '';
  const numbers = pages.slice(0, MAX_NAMED).map(({ number }) => number);
  return `${pages.length === 1 ? 'page' : 'pages'} ${numbers.join(', ')}${more}`;
}
