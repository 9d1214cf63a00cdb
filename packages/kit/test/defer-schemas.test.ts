import { readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '@toolyard/testing';
import { Rolldown } from 'tsdown';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { deferWireSchemas } from '../src/bundle/defer-schemas.ts';
import { dropUnusedSchemas } from '../src/bundle/sdk-tuning.ts';

const DIST = dirname(
  realpathSync(createRequire(import.meta.url).resolve('@modelcontextprotocol/server')),
);
const FILE = readdirSync(DIST)
  .map((name) => join(DIST, name))
  .find(
    (path) =>
      path.endsWith('.mjs') && readFileSync(path, 'utf8').includes('function buildSchemas2025'),
  );

async function wireSchemas(plugins) {
  const expose = {
    name: 'expose',
    transform: (code, id) =>
      id === FILE ? `${code}\nexport { buildSchemas2025, buildSchemas2026, registryMaps };` : null,
  };
  const { output } = await Rolldown.build({
    input: FILE,
    platform: 'node',
    plugins: [...plugins, expose],
    write: false,
    output: { format: 'cjs' },
  });
  const path = join(temporaryFolder(), 'sdk.cjs');
  writeFileSync(path, output[0].code);
  const sdk = createRequire(import.meta.url)(path);
  return [sdk.buildSchemas2025(), sdk.buildSchemas2026(), sdk.registryMaps()];
}

function spelledOut(value) {
  if (value._zod) return z.toJSONSchema(value, { unrepresentable: 'any', io: 'input' });
  return Object.entries(value).map(([name, inner]) => [name, spelledOut(inner)]);
}

test("every one of the SDK's wire schemas comes out the same, only later", async () => {
  const tuned = await wireSchemas([dropUnusedSchemas, deferWireSchemas]);
  expect(Object.getOwnPropertyDescriptor(tuned[0], 'InitializeRequestSchema').get).toBeDefined();
  expect(spelledOut(tuned)).toEqual(spelledOut(await wireSchemas([])));
});
