import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'tsdown';

const READ = /readFileSync\(\s*new URL\(import\.meta\.resolve\(['"]([^'"]+)['"]\)\),?\s*\)/g;

/**
 * Where code calls `readFileSync(new URL(import.meta.resolve('package/file')))`, puts that file
 * beside the bundle. It is compressed, as WebAssembly and fonts outweigh all the code.
 */
export const packageFiles: Rolldown.Plugin = {
  name: 'package-files',
  transform: {
    filter: { code: 'import.meta.resolve(' },
    async handler(code, id) {
      let changed = code;
      for (const [call, specifier = ''] of code.matchAll(READ)) {
        const path = (await this.resolve(specifier, id))?.id;
        if (!path) this.error(`${specifier} is not installed.`);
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
