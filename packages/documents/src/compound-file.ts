// Microsoft's container from before zip, [MS-CFB]: .doc, .xls and .ppt, and any Office file with a
// password. It is read here because the `cfb` library runs out of memory on some damaged files.
import { damaged, passwordProtected } from './errors.ts';

const SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];
const HEADER = { sectorShift: 30, directory: 48, miniTable: 60, moreTables: 68, tables: 76 };
const HEADER_BYTES = 512;
const ENTRY = { nameBytes: 64, left: 68, right: 72, child: 76, start: 116, size: 120 };
const ENTRY_BYTES = 128;
/** Streams under this size are in small sectors, inside the root entry's stream. */
const MINI_STREAM_BYTES = 4096;
const MINI_SECTOR_BYTES = 64;

export function isCompoundFile(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, at) => bytes[at] === byte);
}

export interface CompoundFile {
  /** A stream, such as `Workbook` or `Folder/Stream`. Case does not matter. */
  stream(path: string): Buffer | undefined;
}

/** Bytes in pieces of one size, and a table that gives each piece's successor. */
interface Sectors {
  bytes: Buffer;
  size: number;
  table: Buffer;
}

const unreadable = (): Error => damaged('its list of parts cannot be read');

const sectorAt = ({ bytes, size }: Omit<Sectors, 'table'>, at: number): Buffer =>
  bytes.subarray(at * size, (at + 1) * size);

/** The sectors from `start`, up to `length` bytes. A negative successor ends the chain. */
function chainOf(sectors: Sectors, start: number, length = Number.POSITIVE_INFINITY): Buffer {
  const pieces = new Map<number, Buffer>();
  for (let at = start; at >= 0 && pieces.size * sectors.size < length; ) {
    const piece = sectorAt(sectors, at);
    if (pieces.has(at) || piece.length === 0) break;
    pieces.set(at, piece);
    at = at * 4 + 4 <= sectors.table.length ? sectors.table.readInt32LE(at * 4) : -1;
  }
  return Buffer.concat([...pieces.values()]).subarray(0, length);
}

function sectorsOf(file: Buffer): Sectors {
  if (file.length < HEADER_BYTES) throw unreadable();
  const size = 2 ** file.readUInt16LE(HEADER.sectorShift);
  if (size !== 512 && size !== 4096) throw unreadable();
  const body = { bytes: file.subarray(size), size };
  // The places of the table's sectors start in the header, and go on in a chain of their own.
  const lists = new Map([[-1, file.subarray(HEADER.tables, HEADER_BYTES)]]);
  for (let at = file.readInt32LE(HEADER.moreTables); at >= 0 && !lists.has(at); ) {
    const list = sectorAt(body, at);
    if (list.length < size) break;
    lists.set(at, list.subarray(0, -4));
    at = list.readInt32LE(size - 4);
  }
  const places = Buffer.concat([...lists.values()]);
  const table: Buffer[] = [];
  for (let at = 0; at < places.length && table.length * size < file.length; at += 4) {
    const place = places.readInt32LE(at);
    if (place >= 0) table.push(sectorAt(body, place));
  }
  return { ...body, table: Buffer.concat(table) };
}

/** A folder's entries are a tree, which is read whole since some writers do not sort it. */
function entriesOf(directory: Buffer, folder: Buffer): Map<string, Buffer> {
  const entries = new Map<string, Buffer>();
  const places = new Set([folder.readInt32LE(ENTRY.child)]);
  for (const place of places) {
    if (place < 0) continue;
    const entry = sectorAt({ bytes: directory, size: ENTRY_BYTES }, place);
    if (entry.length < ENTRY_BYTES) throw unreadable();
    const ownName = entry.toString('utf16le', 0, entry.readUInt16LE(ENTRY.nameBytes));
    entries.set(ownName.replace(/\0$/, '').toLowerCase(), entry);
    places.add(entry.readInt32LE(ENTRY.left)).add(entry.readInt32LE(ENTRY.right));
  }
  return entries;
}

export function openCompoundFile(bytes: Uint8Array): CompoundFile {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const sectors = sectorsOf(file);
  const directory = chainOf(sectors, file.readInt32LE(HEADER.directory));
  if (directory.length < ENTRY_BYTES) throw unreadable();
  const root = directory.subarray(0, ENTRY_BYTES);
  const folders = new Map<Buffer, Map<string, Buffer>>();
  const entryIn = (folder: Buffer, name: string): Buffer | undefined => {
    if (!folders.has(folder)) folders.set(folder, entriesOf(directory, folder));
    return folders.get(folder)?.get(name.toLowerCase());
  };
  if (entryIn(root, 'EncryptedPackage')) throw passwordProtected();
  const miniSectors: Sectors = {
    bytes: chainOf(sectors, root.readInt32LE(ENTRY.start), root.readUInt32LE(ENTRY.size)),
    size: MINI_SECTOR_BYTES,
    table: chainOf(sectors, file.readInt32LE(HEADER.miniTable)),
  };
  return {
    stream(path) {
      let entry: Buffer | undefined = root;
      for (const name of path.split('/')) entry &&= entryIn(entry, name);
      if (!entry) return undefined;
      const size = entry.readUInt32LE(ENTRY.size);
      const home = size < MINI_STREAM_BYTES ? miniSectors : sectors;
      const content = chainOf(home, entry.readInt32LE(ENTRY.start), size);
      if (content.length < size) throw damaged(`its part ${path} is cut short`);
      return content;
    },
  };
}
