import type * as z from 'zod';

/** Something wrong in a listing. */
export interface Problem {
  /** Such as `packages[0].version`. Empty for the listing as a whole. */
  field: string;
  message: string;
}

export function fieldOf(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

export function problemsOf({ issues }: z.ZodError): Problem[] {
  return issues.map(({ path, message }) => ({
    field: fieldOf(path),
    message: message.replace(/^Invalid input: expected (\w+), received undefined$/, 'Add this $1'),
  }));
}

export function describeProblem({ field, message }: Problem): string {
  return field ? `${field}: ${message}` : message;
}
