/** The first `max` items, and then one that counts the rest. */
export function firstOf(items: string[], max: number): string[] {
  return items.length > max ? [...items.slice(0, max), `and ${items.length - max} more`] : items;
}

/** The same within a sentence: "a, b and 3 more". */
export function someOf(items: string[], max: number, separator = ', '): string {
  const shown = firstOf(items, max);
  return [shown.slice(0, max).join(separator), ...shown.slice(max)].join(' ');
}
