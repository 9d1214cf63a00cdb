import { parseArgs } from 'node:util';
import { PARTS, runPart } from './parts.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, scale: { type: 'string', default: '1' } },
});
const names = Object.keys(PARTS).filter(
  (name) => positionals.length === 0 || positionals.some((word) => name.includes(word)),
);
if (names.length === 0) throw new Error(`There are: ${Object.keys(PARTS).join('; ')}`);

for (const name of names) {
  const start = performance.now();
  const outcome = await runPart(name, Number(values.seed), Number(values.scale)).catch(
    (error: Error) => {
      process.exitCode = 1;
      return `FAILED with seed ${values.seed}: ${error.message.slice(0, 3000)}`;
    },
  );
  console.log(`${name} (${Math.round((performance.now() - start) / 1000)} s): ${outcome}`);
}
