// Shows that our server.json schema gives the official JSON Schema's verdict on real listings.
import { readFileSync } from 'node:fs';
import { serverJsonSchema } from '@toolyard/manifest';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';

const [schemaPath, entriesPath] = process.argv.slice(2);
if (!schemaPath || !entriesPath) {
  console.error('Usage: pnpm evaluate:manifest SERVER_SCHEMA_JSON REGISTRY_DUMP_JSON');
  process.exit(2);
}

const ajv = new Ajv({ strict: false });
addFormats.default(ajv);
const isOfficiallyValid = ajv.compile(JSON.parse(readFileSync(schemaPath, 'utf8')));
const dump = JSON.parse(readFileSync(entriesPath, 'utf8'));
const entries: { server: { name: string; version: string } }[] = dump.servers ?? dump;

let disagreements = 0;
let valid = 0;
for (const { server } of entries) {
  const label = `${server.name}@${server.version}`;
  const ours = serverJsonSchema.safeParse(server);
  if (ours.success) valid++;
  if (ours.success === isOfficiallyValid(server)) continue;
  disagreements++;
  console.log(label, ours.error?.message ?? ajv.errorsText(isOfficiallyValid.errors));
}
console.log(`${entries.length} listings, ${valid} valid, ${disagreements} disagreements`);
process.exitCode = disagreements > 0 ? 1 : 0;
