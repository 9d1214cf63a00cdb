import { expect, test } from 'vitest';
import { effectOf, lintTools, publisherFacts, serverJsonSchema } from '../src/index.ts';

const LISTING = { name: 'io.example/tasks', description: 'Tasks', version: '1.0.0' };
const npm = { registryType: 'npm', identifier: 'tasks', transport: { type: 'stdio' } };

test.each([
  [{ name: 'tasks' }, 'name'],
  [{ description: 'x'.repeat(101) }, 'description'],
  [{ repository: {} }, 'repository.url'],
  [{ packages: [{ ...npm, version: 'latest' }] }, 'packages.0.version'],
  [
    { packages: [{ ...npm, packageArguments: [{ type: 'positional' }] }] },
    'packages.0.packageArguments.0',
  ],
  [{ remotes: [{ type: 'sse', url: 'javascript:alert(1)' }] }, 'remotes.0.url'],
])('a listing with %j fails at %s', (change, path) => {
  expect(serverJsonSchema.safeParse({ ...LISTING, ...change }).error.issues[0].path.join('.')).toBe(
    path,
  );
});

test('a listing keeps unknown keys, and counts characters as JSON Schema does', () => {
  const listing = { ...LISTING, description: '😀'.repeat(100), extra: 1 };
  expect(serverJsonSchema.parse(listing)).toEqual(listing);
  expect(publisherFacts(listing)).toEqual({ categories: [] });
});

test('the lint finds what clients reject, and is not fooled by a property called format', () => {
  const properties = {
    format: { type: 'string' },
    list: { type: 'array' },
    either: { type: ['string', 'null'] },
    url: { type: 'string', format: 'uri' },
  };
  const tool = { name: 'Bad-Name', inputSchema: { type: 'object', properties, $schema: '' } };
  expect(lintTools([tool]).map(({ at }) => at)).toEqual([
    'name',
    'description',
    'annotations',
    'inputSchema',
    'inputSchema.properties.list.items',
    'inputSchema.properties.either',
    'inputSchema.properties.url',
  ]);
  expect(effectOf(tool)).toBe('destroy');
});
