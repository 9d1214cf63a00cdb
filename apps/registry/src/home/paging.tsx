import type { ReactNode } from 'react';
import { Link } from '../components/link.tsx';
import { number } from '../format.ts';
import { href, type Parameters } from '../links.ts';

export function Paging({
  page,
  pages,
  state,
}: {
  page: number;
  pages: number;
  state: Parameters;
}): ReactNode {
  if (pages < 2) return null;
  const to = (target: number): string =>
    href('/', { ...state, page: target > 1 ? String(target) : undefined });
  return (
    <nav className="paging" aria-label="Pages">
      {page > 1 && (
        <Link className="button" rel="prev" href={to(page - 1)}>
          Previous
        </Link>
      )}
      <span>
        Page {number(page)} of {number(pages)}
      </span>
      {page < pages && (
        <Link className="button" rel="next" href={to(page + 1)}>
          Next
        </Link>
      )}
    </nav>
  );
}
