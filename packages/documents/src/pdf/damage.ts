// PDFium reads what it can of a broken stream and reports nothing, so the checksums are tested here.
import { inflateSync } from 'node:zlib';
import type { Pdf } from './pdfium.ts';

const MAX_UNPACKED_BYTES = 2 ** 26;
const MAX_HEAD_BYTES = 2 ** 14;
const NOT_ENCRYPTED = -1;

type State = 'sound' | 'broken' | 'unknown';

/** Tells the state of each page's content. */
export function contentTest(
  { pdfium: { api }, document }: Pdf,
  bytes: Uint8Array,
): (page: number) => State {
  if (api.FPDF_GetSecurityHandlerRevision(document) !== NOT_ENCRYPTED) return () => 'unknown';
  const objects = objectsOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const referencesIn = (text = ''): (Buffer | undefined)[] =>
    Array.from(text.matchAll(/\b(\d+)\s+\d+\s+R/g), ([, number]) => objects.get(Number(number)));
  return (page) => {
    const own = objects.get(api.EPDFDoc_GetPageObjectNumberByIndex(document, page - 1));
    const [, contents] = /\/Contents\s*(\[[^\]]*|\d+\s+\d+\s+R)/.exec(headOf(own)) ?? [];
    const streams = referencesIn(contents).flatMap((object) =>
      /^\s*\[/.test(headOf(object)) ? referencesIn(headOf(object)) : [object],
    );
    if (streams.some((stream) => stream && unpack(stream) === 'broken')) return 'broken';
    return own && streams.every(Boolean) ? 'sound' : 'unknown';
  };
}

/** An object without its stream. */
function headOf(object: Buffer | undefined): string {
  const start = object?.subarray(0, MAX_HEAD_BYTES);
  const end = start?.indexOf('stream') ?? -1;
  return start?.toString('latin1', 0, end < 0 ? undefined : end) ?? '';
}

/** Undefined if the object is not a stream that only Deflate has packed. */
function unpack(object: Buffer): Buffer | 'broken' | undefined {
  const head = headOf(object);
  if (!/\/Filter\s*(\/FlateDecode|\[\s*\/FlateDecode\s*\])/.test(head)) return undefined;
  const start = object.indexOf('\n', head.length) + 1;
  const end = object.lastIndexOf('endstream');
  // Some programs write an empty page as no bytes at all.
  if (start - head.length > 'stream \r\n'.length || end - start <= 2) return undefined;
  try {
    return inflateSync(object.subarray(start, end), { maxOutputLength: MAX_UNPACKED_BYTES });
  } catch (error) {
    return (error as { code?: string }).code?.startsWith('Z_') ? 'broken' : undefined;
  }
}

/** By their numbers. A change is appended to the file, so the last of a number counts. */
function objectsOf(file: Buffer): Map<number, Buffer> {
  const objects = new Map<number, Buffer>();
  for (let at = file.indexOf(' obj'); at >= 0; ) {
    const number = /(\d+)\s+\d+$/.exec(file.toString('latin1', Math.max(0, at - 20), at))?.[1];
    const end = number ? file.indexOf('endobj', at) : at + 1;
    if (end < 0) break;
    if (number) {
      const object = file.subarray(at + ' obj'.length, end);
      objects.set(Number(number), object);
      if (object.subarray(0, 200).includes('/ObjStm')) addPacked(object, objects);
    }
    at = file.indexOf(' obj', end);
  }
  return objects;
}

/** An object stream starts with the number and the place of each object in it. */
function addPacked(stream: Buffer, objects: Map<number, Buffer>): void {
  const content = unpack(stream);
  if (!Buffer.isBuffer(content)) return;
  const first = Number(/\/First\s+(\d+)/.exec(headOf(stream))?.[1]);
  const list = content.toString('latin1', 0, first).trim().split(/\s+/).map(Number);
  for (let at = 0; at + 1 < list.length; at += 2) {
    const [number = 0, start = 0, , end = content.length] = list.slice(at, at + 4);
    objects.set(number, content.subarray(first + start, first + end));
  }
}
