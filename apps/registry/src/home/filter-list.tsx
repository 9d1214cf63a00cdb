import type { Filter, Filters } from '@toolyard/catalog';
import { CATEGORIES } from '@toolyard/manifest';
import type { ReactNode } from 'react';
import { number, PACKAGE_TITLES } from '../format.ts';
import { FilterLink } from './filter-link.tsx';

const GROUPS: [Filter, string, Record<string, string>][] = [
  [
    'only',
    'Trust',
    {
      starts: 'Starts',
      checked: 'Checked, any version',
      'read-only': 'Read-only by default',
      makers: "Maker's own",
    },
  ],
  ['key', 'Key', { needed: 'Needs a key or sign-in', none: 'No key required' }],
  ['package', 'Package', PACKAGE_TITLES],
  ['transport', 'Transport', { stdio: 'stdio', http: 'HTTP', sse: 'SSE' }],
  ['category', 'Category', CATEGORIES],
];

interface Props {
  filters: Filters;
  counts: Record<string, number>;
}

/** Links, so that each choice is a URL. One that would leave no result is not offered. */
export function FilterList({ filters, counts }: Props): ReactNode {
  const active = Object.values(filters).flat().length;
  return (
    <details className="filters">
      <summary>Filters{active > 0 && ` (${active})`}</summary>
      <nav aria-label="Filters">
        {GROUPS.map(([filter, title, titles]) => {
          const chosen = filters[filter] ?? [];
          const offered = Object.keys(titles).filter(
            (value) => counts[`${filter}:${value}`] || chosen.includes(value),
          );
          if (offered.length === 0) return null;
          return (
            <div key={filter}>
              <h2>{title}</h2>
              {offered.map((value) => {
                return (
                  <FilterLink key={value} name={filter} value={value}>
                    {titles[value]} <span>{number(counts[`${filter}:${value}`] ?? 0)}</span>
                  </FilterLink>
                );
              })}
            </div>
          );
        })}
      </nav>
    </details>
  );
}
