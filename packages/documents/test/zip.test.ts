import CFB from 'cfb';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openCompoundFile } from '../src/compound-file.ts';
import { attributeOf, childOf, readXml, textOf } from '../src/xml/tree.ts';
import { ZipArchive } from '../src/zip/archive.ts';
import { assertNotEncrypted } from '../src/zip/open-document.ts';
import { relationshipsOf } from '../src/zip/relationships.ts';

const zipOf = (name: string, content: string | Buffer, level: 0 | 6 = 6) =>
  Buffer.from(zipSync({ [name]: Buffer.from(content) }, { level }));
const rootOf = async (xml: string | Buffer) =>
  readXml(await ZipArchive.open(zipOf('a.xml', xml)), 'a.xml');
const directoryOf = (zip: Buffer) => zip.indexOf('PK\x01\x02', 0, 'latin1');

test('finds a member as Office does, and reads it past the first chunk', async () => {
  const text = 'é😀'.repeat(50_000);
  const zip = await ZipArchive.open(zipOf('XL\\Book.xml', `<a>${text}</a>`));
  expect(zip.members).toMatchObject([{ name: 'XL/Book.xml', size: 300_007 }]);
  expect(textOf(await readXml(zip, '/xl/book.xml'))).toBe(text);
});

test('names damage: a cut file, a changed byte, a false size and a missing member', async () => {
  const bytes = zipOf('a', 'total 1500', 0);
  await expect(ZipArchive.open(bytes.subarray(0, -30))).rejects.toThrow('damaged or incomplete');
  bytes.write('9', bytes.indexOf('1500'));
  const zip = await ZipArchive.open(bytes);
  await expect(zip.read('a')).rejects.toThrow('a does not match its checksum');
  await expect(zip.read('b')).rejects.toThrow('b is missing');

  const understated = zipOf('a', 'x'.repeat(1e6));
  understated.writeUInt32LE(10, directoryOf(understated) + 24);
  await expect((await ZipArchive.open(understated)).read('a')).rejects.toThrow('damaged');
});

test('refuses a member past the limit, and XML nested too deep', async () => {
  const zip = await ZipArchive.open(zipOf('a', 'x'.repeat(4096)));
  await expect(zip.read('a', 1024)).rejects.toThrow('4.00 KB, and the limit is 1.00 KB');
  await expect(rootOf('<a>'.repeat(2000))).rejects.toThrow('1000 levels');
});

test('names a password on a zip, an Office file and an OpenDocument file', async () => {
  const bytes = zipOf('a', 'secret');
  bytes[directoryOf(bytes) + 8] |= 1;
  await expect((await ZipArchive.open(bytes)).read('a')).rejects.toThrow('password');

  const office = CFB.utils.cfb_new();
  CFB.utils.cfb_add(office, 'EncryptedPackage', strToU8('secret'));
  expect(() => openCompoundFile(CFB.write(office, { type: 'buffer' }))).toThrow('password');

  const manifest = zipOf('META-INF/manifest.xml', '<m:manifest><m:encryption-data/></m:manifest>');
  await expect(assertNotEncrypted(await ZipArchive.open(manifest))).rejects.toThrow('password');
});

test('reads XML in UTF-16, with any prefix, references and CDATA', async () => {
  const xml = '\ufeff<x:a><x:b r:id="1&amp;2">&#128512;<![CDATA[<c>]]></x:b></x:a>';
  const element = childOf(await rootOf(Buffer.from(xml, 'utf16le')), 'b');
  expect([attributeOf(element, 'id'), textOf(element)]).toEqual(['1&2', '😀<c>']);
  await expect(rootOf('<a><b></a>')).rejects.toThrow('a.xml is not valid XML');
});

test('resolves relationships against their part', async () => {
  const list = `<Relationships>
    <Relationship Id="1" Type="http://x/image" Target="../media/a%20b.png"/>
    <Relationship Id="2" Type="http://x/styles" Target="/xl/styles.xml"/>
    <Relationship Id="3" Type="http://x/hyperlink" Target="https://example.com/" TargetMode="External"/>
  </Relationships>`;
  const zip = await ZipArchive.open(zipOf('xl/sheets/_rels/1.xml.rels', list));
  expect(await relationshipsOf(zip, 'xl/sheets/1.xml')).toMatchObject([
    { type: 'image', target: 'xl/media/a b.png' },
    { type: 'styles', target: 'xl/styles.xml' },
    { target: 'https://example.com/', isExternal: true },
  ]);
});
