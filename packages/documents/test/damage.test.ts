import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openCompoundFile } from '../src/compound-file.ts';
import { DocumentError, MAX_DOCUMENT_BYTES, readDocument } from '../src/index.ts';
import { markdownOf, sample, zipOf } from './read-sample.ts';

const ROUNDS = 12;
const NAMES =
  'report.docx report.doc report.odt report.rtf report.epub deck.pptx deck.ppt deck.odp costs.xlsx costs.xls costs.ods'.split(
    ' ',
  );

function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

/** Valid XML with impossible values, which passes the zip's checksums and reaches the reader. */
function withWrongValues(zip: Buffer, random: (below: number) => number): Uint8Array {
  const values = ['', '-1', '0', '99999999999', 'constructor'];
  const members = Object.entries(unzipSync(zip)).map(([name, bytes]) => {
    if (!name.endsWith('.xml')) return [name, bytes];
    const xml = Buffer.from(bytes).toString();
    return [
      name,
      xml.replace(/(?<!version|encoding|standalone)="[^"]*"/g, (kept) =>
        random(12) ? kept : `="${values[random(values.length)]}"`,
      ),
    ];
  });
  return zipOf(Object.fromEntries(members));
}

test.each(NAMES)(
  'a damaged %s is read, or refused with a reason',
  { timeout: 60_000 },
  async (name) => {
    const [whole, random] = [sample(name), seeded(17)];
    const outcomes = [];
    for (let round = 0; round < ROUNDS; round++) {
      const changed = Buffer.from(whole);
      for (let left = 1 + random(40); left > 0; left--)
        changed[random(changed.length)] = random(256);
      const isZip = whole[0] === 0x50;
      for (const bytes of [
        whole.subarray(0, random(whole.length)),
        isZip && round % 2 ? withWrongValues(whole, random) : changed,
      ]) {
        outcomes.push(await readDocument(bytes, { name }).catch((error: unknown) => error));
      }
    }
    expect(
      outcomes.filter((outcome) => outcome instanceof Error && !(outcome instanceof DocumentError)),
    ).toEqual([]);
  },
);

test.each(NAMES)('half of %s never passes for the whole', async (name) => {
  const whole = sample(name);
  const said = await readDocument(whole.subarray(0, whole.length / 2), { name }).then(
    ({ remarks }) => remarks.join(),
    String,
  );
  expect(said).toMatch(/damaged|cut short/);
});

test('names a password, copy protection and a size past the limit', async () => {
  const doc = sample('report.doc');
  const header = doc.indexOf(openCompoundFile(doc).stream('WordDocument')?.subarray(0, 32) ?? '');
  doc.writeUInt8(doc.readUInt8(header + 11) | 1, header + 11);
  await expect(readDocument(doc)).rejects.toThrow('protected by a password');

  const book = unzipSync(sample('report.epub'));
  const locks = Object.keys(book).map((name) => `<CipherReference URI="${name}"/>`);
  await expect(
    markdownOf(zipOf({ ...book, 'META-INF/encryption.xml': `<e>${locks.join('')}</e>` })),
  ).rejects.toThrow('copy-protected');
  await expect(readDocument(new Uint8Array(MAX_DOCUMENT_BYTES + 1))).rejects.toThrow(
    'the limit is',
  );
});
