import { passwordProtected } from '../errors.ts';
import { streamXml } from '../xml/parser.ts';
import type { ZipArchive } from './archive.ts';

const MANIFEST = 'META-INF/manifest.xml';

/** OpenDocument encrypts members in its own way, which only its manifest shows. */
export async function assertNotEncrypted(zip: ZipArchive): Promise<void> {
  if (!zip.has(MANIFEST)) return;
  await streamXml(zip, MANIFEST, {
    open(name) {
      if (name === 'encryption-data') throw passwordProtected();
    },
    text() {},
    close() {},
  });
}
