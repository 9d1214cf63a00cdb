// The records of a PowerPoint 97 to 2003 file, as Microsoft's [MS-PPT] describes them.
import type { CompoundFile } from '../../compound-file.ts';
import { DocumentError, damaged, passwordProtected } from '../../errors.ts';

const HEADER_BYTES = 8;
const UNENCRYPTED = 0xe391c05f;
const ENCRYPTED = 0xf3d1c4df;

export const TYPE = {
  slideAtom: 1007,
  slideEntry: 1011,
  showInfo: 1017,
  objectList: 1033,
  drawing: 1036,
  objectReference: 3009,
  slot: 3011,
  textReference: 3998,
  textHeader: 3999,
  wideText: 4000,
  textStyles: 4001,
  narrowText: 4008,
  numbering: 4012,
  string: 4026,
  linkId: 4051,
  link: 4055,
  margins: 4057,
  actionRange: 4063,
  slideList: 4080,
  actionAtom: 4083,
  tags: 5000,
  tag: 5002,
  tagData: 5003,
  comment: 12000,
  shapes: 0xf002,
  group: 0xf003,
  shape: 0xf004,
  options: 0xf00b,
  textBox: 0xf00d,
  anchor: 0xf00f,
  clientData: 0xf011,
  moreOptions: 0xf122,
};

export interface PptRecord {
  type: number;
  instance: number;
  data: Buffer;
}

function recordAt(bytes: Buffer, at: number): PptRecord {
  const end = at + HEADER_BYTES + bytes.readUInt32LE(at + 4);
  if (end > bytes.length) throw damaged('one of its records is cut short');
  return {
    type: bytes.readUInt16LE(at + 2),
    instance: bytes.readUInt16LE(at) >> 4,
    data: bytes.subarray(at + HEADER_BYTES, end),
  };
}

export function recordsIn(parent: PptRecord | undefined): PptRecord[] {
  const records: PptRecord[] = [];
  for (let at = 0; parent && at + HEADER_BYTES <= parent.data.length; ) {
    const record = recordAt(parent.data, at);
    records.push(record);
    at += HEADER_BYTES + record.data.length;
  }
  return records;
}

/** All the records at the end of a path of types. */
export function recordsAt(parent: PptRecord | undefined, ...path: number[]): PptRecord[] {
  return path.reduce(
    (found, type) => found.flatMap(recordsIn).filter((record) => record.type === type),
    parent ? [parent] : [],
  );
}

export function stringOf(parent: PptRecord | undefined, instance: number): string {
  return (
    recordsAt(parent, TYPE.string)
      .find((record) => record.instance === instance)
      ?.data.toString('utf16le') ?? ''
  );
}

export interface Deck {
  document: PptRecord;
  byId(id: number): PptRecord | undefined;
}

/** Each save appends to the file, so deleted slides are still in it. The newest directory wins. */
export function openDeck(file: CompoundFile): Deck {
  // A file for two versions of PowerPoint has the newer deck in a folder.
  const [user, stream] = ['Current User', 'PowerPoint Document'].map(
    (name) => file.stream(`PP97_DUALSTORAGE/${name}`) ?? file.stream(name),
  );
  if (!user || !stream) throw damaged('its directory of slides is missing');
  const token = user.length < 20 ? undefined : user.readUInt32LE(12);
  if (token === ENCRYPTED) throw passwordProtected();
  if (token !== UNENCRYPTED) {
    throw new DocumentError(
      'A file from PowerPoint 95 or earlier cannot be read. Save it as .pptx.',
    );
  }
  const offsets = new Map<number, number>();
  const newest = user.readUInt32LE(16);
  const seen = new Set([0]);
  for (let at = newest; !seen.has(at); at = recordAt(stream, at).data.readUInt32LE(8)) {
    seen.add(at);
    const { data } = recordAt(stream, recordAt(stream, at).data.readUInt32LE(12));
    for (let entry = 0; entry < data.length; entry += 4) {
      const [first, count] = [data.readUInt32LE(entry) & 0xfffff, data.readUInt32LE(entry) >>> 20];
      for (let id = first; id < first + count; id++) {
        entry += 4;
        if (!offsets.has(id)) offsets.set(id, data.readUInt32LE(entry));
      }
    }
  }
  const byId = (id: number): PptRecord | undefined => {
    const offset = offsets.get(id);
    return offset === undefined ? undefined : recordAt(stream, offset);
  };
  const document = byId(recordAt(stream, newest).data.readUInt32LE(16));
  if (!document) throw damaged('its list of slides is missing');
  return { document, byId };
}
