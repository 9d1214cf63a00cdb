import type { Random } from './random.ts';

export interface Schema {
  type?: string;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
}

/** Values that make sense for an argument, by a pattern for its name. */
export type Hints = [RegExp, string[]][];

const ODD_TEXTS = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\n',
  '-',
  '--help',
  '*',
  '**/*',
  '[',
  '(',
  '\\',
  '"',
  "'",
  '$(id)',
  '%s',
  '{a,b}',
  '..',
  '\ud800',
  '😀',
  '\u202e',
  '__proto__',
  'constructor',
  'x'.repeat(300),
  'a/'.repeat(3000),
];
const ODD_NUMBERS = [0, -1, 1.5, 2 ** 31, 2 ** 53 - 1, 1e308];
const ILL_TYPED = [
  null,
  true,
  7,
  '7',
  [],
  [[]],
  [null],
  {},
  { a: {} },
  JSON.parse('{"__proto__":1}'),
];

/** Mostly what the schema allows, since that reaches furthest, and now and then anything. */
export function generate(schema: Schema, name: string, hints: Hints, random: Random): unknown {
  if (name && random.chance(0.03)) return random.pick(ILL_TYPED);
  if (schema.enum) return random.pick(schema.enum);
  switch (schema.type) {
    case 'boolean':
      return random.chance(0.5);
    case 'integer':
    case 'number':
      return random.pick(
        random.chance(0.8)
          ? [1, 2, 3, 50]
          : [...ODD_NUMBERS, schema.minimum ?? 0, schema.maximum ?? 0],
      );
    case 'array':
      return Array.from({ length: random.pick([0, 1, 1, 1, 2, 3]) }, () =>
        generate(schema.items ?? {}, name, hints, random),
      );
    case 'object': {
      const given = Object.entries(schema.properties ?? {}).filter(([key]) =>
        random.chance(schema.required?.includes(key) ? 0.99 : 0.3),
      );
      return Object.fromEntries(
        given.map(([key, property]) => [key, generate(property, key, hints, random)]),
      );
    }
    default: {
      const fitting = hints.find(([pattern]) => pattern.test(name))?.[1] ?? ['a', 'old', 'one two'];
      if (random.chance(0.8)) return random.pick(fitting);
      return random.pick(['', random.pick(fitting)]) + random.pick(ODD_TEXTS);
    }
  }
}
