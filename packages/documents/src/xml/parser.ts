import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { SaxesParser } from 'saxes';
import { DocumentError, damaged } from '../errors.ts';
import type { ZipArchive } from '../zip/archive.ts';

const MAX_DEPTH = 1000;

/** By the names that the file writes, prefix included. */
export type Attributes = Record<string, string | undefined>;

export interface XmlHandler {
  /** `name` has no prefix, since writers choose their own. `prefix` is `''` if it had none. */
  open(name: string, attributes: Attributes, prefix: string): void;
  text(text: string): void;
  close(name: string): void;
  /** Set by a handler that needs no more of the file. */
  readonly isDone?: boolean;
}

export interface XmlParser {
  write(text: string): void;
  end(): void;
}

export const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** A strict parser that defines no entities and fetches nothing. `part` names the XML in errors. */
export function xmlParser(part: string, handler: XmlHandler): XmlParser {
  const parser = new SaxesParser({ position: false, xmlns: false });
  let depth = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) {
      throw new DocumentError(`${part} is nested more than ${MAX_DEPTH} levels deep.`);
    }
    const colon = name.indexOf(':');
    handler.open(name.slice(colon + 1), attributes, colon < 0 ? '' : name.slice(0, colon));
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    handler.close(withoutPrefix(name));
  });
  parser.on('text', (text) => handler.text(text));
  parser.on('cdata', (text) => handler.text(text));
  parser.on('error', ({ message }) => {
    throw damaged(`${part} is not valid XML (${message.replace(/\.$/, '')})`);
  });
  return { write: (text) => void parser.write(text), end: () => void parser.close() };
}

/** A member's text, piece by piece. Zipped formats allow UTF-8, or UTF-16 with a byte order mark. */
export async function* textOfMember(
  zip: ZipArchive,
  part: string,
  maxBytes?: number,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of zip.stream(part, maxBytes)) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** Streams a member through a handler, and lets through what that throws. */
export async function streamXml(
  zip: ZipArchive,
  part: string,
  handler: XmlHandler,
  maxBytes?: number,
): Promise<void> {
  const parser = xmlParser(part, handler);
  for await (const text of textOfMember(zip, part, maxBytes)) {
    parser.write(text);
    if (handler.isDone) return;
  }
  parser.end();
}
