import type { ZipArchive } from '../zip/archive.ts';
import { textOfMember, type XmlHandler, xmlParser } from './parser.ts';

const MAX_WAITING_CHARACTERS = 2 ** 20;

export interface RecordHandler extends XmlHandler {
  /**
   * Reads the record that starts at `start` and whose closing tag is at `end`, if it is spelled in
   * the usual way. Otherwise it returns false, having changed nothing, and the parser reads it.
   */
  readPlain(xml: string, start: number, end: number): boolean;
}

/**
 * As `streamXml`, for a member that is mostly one element repeated, such as a sheet's rows. A
 * pattern reads those several times as fast as a parser does.
 */
export async function streamRecords(
  zip: ZipArchive,
  part: string,
  recordName: string,
  handler: RecordHandler,
  maxBytes?: number,
): Promise<void> {
  const closingTag = `</${recordName}>`;
  let isBetweenRecords = false;
  const parser = xmlParser(part, {
    open: (name, attributes, prefix) => handler.open(name, attributes, prefix),
    text: (text) => handler.text(text),
    close(name) {
      isBetweenRecords = true;
      handler.close(name);
    },
  });
  let xml = '';
  for await (const text of textOfMember(zip, part, maxBytes)) {
    xml += text;
    let start = 0;
    for (let end = xml.indexOf(closingTag); end >= 0; end = xml.indexOf(closingTag, start)) {
      const next = end + closingTag.length;
      if (!isBetweenRecords || !handler.readPlain(xml, start, end)) {
        parser.write(xml.slice(start, end));
        // Only the parser can tell a closing tag from the same letters in a comment or CDATA.
        isBetweenRecords = false;
        parser.write(closingTag);
      }
      if (handler.isDone) return;
      start = next;
    }
    xml = xml.slice(start);
    if (xml.length > MAX_WAITING_CHARACTERS) {
      parser.write(xml);
      if (handler.isDone) return;
      xml = '';
      isBetweenRecords = false;
    }
  }
  parser.write(xml);
  parser.end();
}
