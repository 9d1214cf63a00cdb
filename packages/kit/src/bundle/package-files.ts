import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'tsdown';

const READ =
  /readFileSync\(\s*new URL\((?:['"]([^'"]+)['"], )?import\.meta\.resolve\(['"]([^'"]+)['"]\)\),?\s*\)/g;

/**
 * Where code calls `readFileSync(new URL(import.meta.resolve('package/file')))`, puts that file
 * beside the bundle; and the same for `new URL('sibling', import.meta.resolve(…))`.
 * It is compressed, as WebAssembly and fonts outweigh all the code.
 */
export const packageFiles: Rolldown.Plugin = {
  name: 'package-files',
  transform: {
    filter: { code: 'import.meta.resolve(' },
    async handler(code, id) {
      let changed = code;
      for (const [call, sibling, specifier = ''] of code.matchAll(READ)) {
        const resolved = (await this.resolve(specifier, id))?.id;
        if (!resolved) this.error(`${specifier} is not installed.`);
        const path = sibling ? join(dirname(resolved), sibling) : resolved;
        const fileName = `${basename(path)}.gz`;
        const source = gzipSync(readFileSync(path));
        this.emitFile({ type: 'asset', fileName, originalFileName: path, source });
        changed = changed.replace(
          call,
          `require('node:zlib').gunzipSync(readFileSync(__dirname + '/${fileName}'), { chunkSize: 1 << 22 })`,
        );
      }
      return changed;
    },
  },
};
