/** The same text for the same data, whatever the order of its keys. */
export function canonicalJson(data: unknown): string {
  return (
    JSON.stringify(data, (_, value: unknown) => {
      if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
      return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    }) ?? ''
  );
}
