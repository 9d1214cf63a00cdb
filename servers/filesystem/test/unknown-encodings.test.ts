import { writeFileSync } from 'node:fs';
import { explain } from '@toolyard/host';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { applyEdits } from '../src/edit/apply-edits.ts';
import { start } from './start.ts';

test('with no encoding given, an edit changes only real matches, or is refused', async () => {
  const { call, at, read } = await start();
  const replaceAll = (bytes, oldText, newText, more) => {
    writeFileSync(at('f'), bytes);
    return call('edit_file', {
      path: 'f',
      edits: [{ oldText, newText, replaceAll: true }],
      ...more,
    });
  };
  const shiftJis = iconv.encode('a=表示\np=C:\\x\n', 'shift_jis');
  const iso2022 = Buffer.from('a=\x1b$BI=<(\x1b(B\nI=1\n');
  for (const [bytes, oldText] of [
    [shiftJis, '\\'],
    [iconv.encode('許功蓋\n', 'big5'), '\\'],
    [iconv.encode('表示', 'utf16le'), 'h'],
    [iconv.encode('表示\n', 'utf16be'), ':'],
    [iso2022, 'I='],
    [iso2022, 'B'],
    [Buffer.from('\x1b$)C\n\x0eGQ\x0f\n'), 'G'],
    [Buffer.from(' key\xa0\n', 'latin1'), '\tkey'],
  ]) {
    expect(await replaceAll(bytes, oldText, '/')).toFailWith(/not UTF-8|binary/);
    expect(read('f', 'hex')).toBe(bytes.toString('hex'));
  }

  expect(await replaceAll(iso2022, 'I=1', 'é')).toFailWith('not known');
  expect(await replaceAll(iso2022, 'I=1', 'I=2')).toSucceed();
  expect(read('f')).toBe('a=\x1b$BI=<(\x1b(B\nI=2\n');
  expect(await replaceAll(Buffer.from('\x1b[1mB\x1b(B\n'), 'mB', 'mé')).toSucceed();
  for (const [oldText, newText, more] of [
    [':\\', ':/'],
    ['\\', '/', { encoding: 'shift_jis' }],
  ]) {
    expect(await replaceAll(shiftJis, oldText, newText, more)).toSucceed();
    expect(read('f', 'hex')).toBe(iconv.encode('a=表示\np=C:/x\n', 'shift_jis').toString('hex'));
  }
});

test.each(['shift_jis', 'gbk', 'gb18030', 'big5', 'euc-kr', 'euc-jp', 'windows-1252'])(
  'an edit of raw %s means the same as an edit of its text',
  async (encoding) => {
    const characters = [...'表ソ能功許乗똠갂é😀\\|@A0 \n'].filter(
      (character) => iconv.decode(iconv.encode(character, encoding), encoding) === character,
    );
    const texts = fc.string({ unit: fc.constantFrom(...characters), maxLength: 12 });
    const decoder = (bytes) => iconv.decode(Buffer.from(bytes, 'latin1'), encoding);
    let made = 0;
    await fc.assert(
      fc.asyncProperty(texts, fc.constantFrom(...'\\|@A09c'), async (text, oldText) => {
        const raw = iconv.encode(text, encoding).toString('latin1');
        const edits = [{ oldText, newText: '/', replaceAll: true }];
        const result = await applyEdits(raw, edits, { isRaw: true }).catch((error) => {
          expect(explain(error)).toMatch(/not found|part of another character/);
        });
        if (result === undefined) return;
        made++;
        expect(decoder(result)).toBe(text.replaceAll(oldText, '/'));
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(made).toBeGreaterThan(20);
  },
);
