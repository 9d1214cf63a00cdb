import type { Pdf } from './pdfium.ts';

export interface Bookmark {
  title: string;
  /** From 1. */
  level: number;
}

/** The bookmarks that lead to each page, by the page's number. */
export function readBookmarks({ pdfium, document }: Pdf): Map<number, Bookmark[]> {
  const { api } = pdfium;
  const byPage = new Map<number, Bookmark[]>();
  // In a damaged file they may form a ring.
  const seen = new Set([0]);
  const pending = [{ handle: api.FPDFBookmark_GetFirstChild(document, 0), level: 1 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { handle, level } = next;
    if (seen.has(handle)) continue;
    seen.add(handle);
    const page =
      api.FPDFDest_GetDestPageIndex(document, api.FPDFBookmark_GetDest(document, handle)) + 1;
    const onPage = byPage.get(page) ?? [];
    onPage.push({ title: pdfium.text(api.FPDFBookmark_GetTitle, [handle]), level });
    byPage.set(page, onPage);
    pending.push(
      { handle: api.FPDFBookmark_GetNextSibling(document, handle), level },
      { handle: api.FPDFBookmark_GetFirstChild(document, handle), level: level + 1 },
    );
  }
  return byPage;
}
