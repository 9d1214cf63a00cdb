import type { Document } from '@toolyard/documents';
import { someOf } from '../../some-of.ts';

const MAX_NAMED = 5;

/** Such as "pages 2, 3", if any are only a picture. */
export function scannedPages({ parts }: Document): string | undefined {
  const pages = parts.filter(({ markdown }) =>
    /^\[(No text on|A scan or picture fills) this page/m.test(markdown),
  );
  if (pages.length === 0) return undefined;
  const numbers = pages.map(({ number }) => String(number));
  return `${pages.length === 1 ? 'page' : 'pages'} ${someOf(numbers, MAX_NAMED)}`;
}
