import { pipeline } from 'node:stream';
import { createInflateRaw, inflateRawSync } from 'node:zlib';
import { formatSize } from '@toolyard/host';
import CRC32 from 'crc-32';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { DocumentError, damaged, passwordProtected } from '../errors.ts';

const MAX_MEMBERS = 100_000;
/** The unpacked size of a member that is read as a stream, and of one that is held whole. */
const MAX_STREAMED_BYTES = 2 ** 31;
export const MAX_WHOLE_BYTES = 2 ** 28;
const CHUNK_BYTES = 2 ** 16;
/** Up to this size, setting up a stream takes longer than unpacking. */
const SMALL_BYTES = 2 ** 20;
const END_RECORD_BYTES = 22;
const STORED = 0;
const DEFLATED = 8;

export interface ZipMember {
  name: string;
  /** Unpacked, in bytes. */
  size: number;
  modified: Date;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** Office takes names in any case, and with or without a slash in front. */
const looseName = (name: string): string => name.replace(/^\//, '').toLowerCase();

/** Web servers add bytes such as a line end to downloads, which the library would refuse. */
function withoutTrailer(zip: Buffer): Buffer {
  const end = zip.lastIndexOf('PK\x05\x06', -END_RECORD_BYTES, 'latin1') + END_RECORD_BYTES;
  return end < END_RECORD_BYTES || end > zip.length
    ? zip
    : zip.subarray(0, end + zip.readUInt16LE(end - 2));
}

/** A zip file in memory, whose members are unpacked on demand. */
export class ZipArchive {
  readonly #bytes: Buffer;
  readonly #file: ZipFile;
  readonly #entries: Map<string, Entry>;
  readonly #looseEntries: Map<string, Entry>;

  private constructor(bytes: Buffer, file: ZipFile, entries: [string, Entry][]) {
    this.#bytes = bytes;
    this.#file = file;
    this.#entries = new Map(entries);
    this.#looseEntries = new Map(entries.map(([name, entry]) => [looseName(name), entry]));
  }

  static async open(bytes: Uint8Array): Promise<ZipArchive> {
    const buffer = withoutTrailer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    try {
      // Names are decoded below: the library would refuse those that are unsafe to extract.
      const file = await yauzl.fromBufferPromise(buffer, { decodeStrings: false });
      if (file.entryCount > MAX_MEMBERS) {
        throw new DocumentError(
          `The file has ${file.entryCount} members, and the limit is ${MAX_MEMBERS}.`,
        );
      }
      const entries: [string, Entry][] = [];
      for await (const entry of file.eachEntry()) {
        const { generalPurposeBitFlag: flags, fileNameRaw, extraFields } = entry;
        entries.push([yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false), entry]);
      }
      return new ZipArchive(buffer, file, entries);
    } catch (error) {
      throw error instanceof DocumentError ? error : damaged('its zip directory cannot be read');
    }
  }

  /** In the file's order. A folder's name ends in a slash. */
  get members(): ZipMember[] {
    return Array.from(this.#entries, ([name, entry]) => ({
      name,
      size: entry.uncompressedSize,
      modified: entry.getLastModDate(),
    }));
  }

  has(name: string): boolean {
    return this.#looseEntries.has(looseName(name));
  }

  sizeOf(name: string): number {
    return this.#entry(name).uncompressedSize;
  }

  async read(name: string, maxBytes = MAX_WHOLE_BYTES): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of this.stream(name, maxBytes)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  /** A member's bytes. Its checksum is tested after the last of them. */
  async *stream(name: string, maxBytes = MAX_STREAMED_BYTES): AsyncGenerator<Buffer> {
    const entry = this.#entry(name);
    assertReadable(name, entry, maxBytes);
    let size = 0;
    let checksum = 0;
    try {
      for await (const chunk of await this.#unpack(entry)) {
        size += chunk.length;
        if (size > entry.uncompressedSize) break;
        checksum = CRC32.buf(chunk, checksum);
        yield chunk;
      }
    } catch {
      throw damaged(`${name} cannot be unpacked`);
    }
    if (size !== entry.uncompressedSize || checksum >>> 0 !== entry.crc32) {
      throw damaged(`${name} does not match its checksum`);
    }
  }

  async #unpack(entry: Entry): Promise<Iterable<Buffer> | AsyncIterable<Buffer>> {
    const isStored = entry.compressionMethod === STORED;
    if (entry.uncompressedSize > SMALL_BYTES) {
      const packed = await this.#file.openReadStreamPromise(entry, { decodeFileData: false });
      return isStored
        ? packed
        : pipeline(packed, createInflateRaw({ chunkSize: CHUNK_BYTES }), () => {});
    }
    const { fileDataStart } = await this.#file.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = this.#bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
    return [isStored ? packed : inflateRawSync(packed, { maxOutputLength: SMALL_BYTES })];
  }

  #entry(name: string): Entry {
    const entry = this.#entries.get(name) ?? this.#looseEntries.get(looseName(name));
    if (!entry) throw damaged(`${name} is missing`);
    return entry;
  }
}

function assertReadable(name: string, entry: Entry, maxBytes: number): void {
  if (entry.isEncrypted()) throw passwordProtected();
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
    throw new DocumentError(
      `${name} is packed with zip method ${entry.compressionMethod}. Only Deflate can be read.`,
    );
  }
  if (entry.uncompressedSize > maxBytes) {
    throw new DocumentError(
      `${name} unpacks to ${formatSize(entry.uncompressedSize)}, and the limit is ${formatSize(maxBytes)}.`,
    );
  }
}
