// Microsoft's container from before zip: .doc, .xls and .ppt, and any Office file with a password.
import CFB from 'cfb';
import { damaged, passwordProtected } from './errors.ts';

const SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];

export function isCompoundFile(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, at) => bytes[at] === byte);
}

export interface CompoundFile {
  /** A stream at the top level, such as `Workbook`. Case does not matter. */
  stream(name: string): Buffer | undefined;
}

export function openCompoundFile(bytes: Uint8Array): CompoundFile {
  let container: CFB.CFB$Container;
  try {
    // The library adds properties to what it is given, so it gets a view of its own.
    container = CFB.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw damaged('its list of parts cannot be read');
  }
  const stream = (name: string): Buffer | undefined => {
    const entry = CFB.find(container, `/${name}`);
    if (!entry) return undefined;
    const content = Buffer.from(entry.content ?? []);
    if (content.length < entry.size) throw damaged(`its part ${name} is cut short`);
    return content;
  };
  if (CFB.find(container, '/EncryptedPackage')) throw passwordProtected();
  return { stream };
}
