// Holds every answer of the site's API, on a real dump, to the official OpenAPI document.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeCatalog } from '@toolyard/catalog';
import { readCheckout } from '@toolyard/catalog/sources';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';
import { TOP } from './peers.ts';
import { startSite } from './site-process.ts';

const [spec, dump] = process.argv.slice(2);
if (!spec || !dump) {
  console.error('Usage: pnpm evaluate:api OPENAPI_YAML REGISTRY_DUMP_JSON');
  process.exit(2);
}
const ajv = new Ajv({ strict: false });
addFormats.default(ajv);
ajv.addSchema({ components: parse(readFileSync(spec, 'utf8')).components }, 'api');

const folder = mkdtempSync(join(tmpdir(), 'toolyard-api-'));
const out = join(folder, 'catalog.db');
await writeCatalog({ out, own: readCheckout(TOP), imports: [dump] });
using site = await startSite(out);

let [answers, invalid] = [0, 0];
async function get(path: string, schema: string) {
  const body = JSON.parse(await (await fetch(`${site.url}/v0.1/servers${path}`)).text());
  answers++;
  if (!ajv.validate(`api#/components/schemas/${schema}`, body))
    console.log(++invalid, path, ajv.errorsText());
  return body;
}

for (let cursor: string | undefined = ''; cursor !== undefined; ) {
  const { servers, metadata } = await get(
    `?limit=100&cursor=${encodeURIComponent(cursor)}`,
    'ServerList',
  );
  for (const { server } of servers) {
    const versions = `/${encodeURIComponent(server.name)}/versions`;
    await get(versions, 'ServerList');
    await get(`${versions}/${encodeURIComponent(server.version)}`, 'ServerResponse');
  }
  cursor = metadata.nextCursor;
}
await get('?search=database&version=latest', 'ServerList');
console.log(`${answers} answers, ${invalid} invalid`);
process.exitCode = invalid > 0 ? 1 : 0;
rmSync(folder, { recursive: true });
