import * as z from 'zod';
import { fieldOf, type Problem } from '../problems.ts';

const squashed = (key: string): string => key.toLowerCase().replace(/[_-]|s$/g, '');

/** The keys that a schema lets pass without knowing them. Each is a misspelling that clients would ignore. */
export function unknownKeys(
  schema: z.core.$ZodType,
  value: unknown,
  path: PropertyKey[] = [],
): Problem[] {
  if (typeof value !== 'object' || value === null || path[0] === '_meta') return [];
  if (schema instanceof z.ZodOptional) return unknownKeys(schema.unwrap(), value, path);
  if (schema instanceof z.ZodUnion) {
    const fits = (option: z.core.$ZodType): boolean =>
      option instanceof z.ZodObject &&
      z.safeParse(option.shape.type, (value as { type?: unknown }).type).success;
    const option = schema.options.find(fits);
    return option ? unknownKeys(option, value, path) : [];
  }
  return Object.entries(value).flatMap(([key, part]): Problem[] => {
    if (schema instanceof z.ZodArray)
      return unknownKeys(schema.element, part, [...path, Number(key)]);
    if (schema instanceof z.ZodRecord) return unknownKeys(schema.valueType, part, [...path, key]);
    if (!(schema instanceof z.ZodObject)) return [];
    if (Object.hasOwn(schema.shape, key))
      return unknownKeys(schema.shape[key], part, [...path, key]);
    const known = Object.keys(schema.shape);
    const meant = known.find((name) => squashed(name) === squashed(key));
    const fix = meant
      ? `Write it as ${meant}`
      : `Remove it. Here the format has: ${known.join(', ')}`;
    return [{ field: fieldOf([...path, key]), message: `No client reads this key. ${fix}` }];
  });
}
