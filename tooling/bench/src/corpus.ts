import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';

const WORDS =
  'const value return await result options buffer index parse render client config'.split(' ');
const FILES_PER_FOLDER = 10;
const FAN_OUT = 6;

/** Text that looks enough like code, the same on every run. */
export function sourceText(seed: number, lines: number): string {
  let state = seed + 1;
  const word = (): string => {
    state = (state * 48_271) % 2_147_483_647;
    return WORDS[state % WORDS.length] as string;
  };
  const line = (at: number): string =>
    `  ${word()} ${word()}_${at} = ${word()}(${word()}, ${word()});\n`;
  return Array.from({ length: lines }, (_, at) => line(at)).join('');
}

/** A nested project. One file in a hundred is Markdown, and one in 250 has the word NEEDLE. */
export function makeProject(root: string, fileCount: number): void {
  for (let index = 0; index < fileCount; index++) {
    const digits = [...Math.floor(index / FILES_PER_FOLDER).toString(FAN_OUT)];
    const folder = join(root, ...digits.map((digit) => `part${digit}`));
    mkdirSync(folder, { recursive: true });
    const text = sourceText(index, 20 + (index % 160)) + (index % 250 === 0 ? '// NEEDLE\n' : '');
    writeFileSync(join(folder, `file${index}.${index % 100 === 0 ? 'md' : 'ts'}`), text);
  }
  writeFileSync(join(root, '.gitignore'), 'node_modules/\ndist/\n*.log\n.cache\ncoverage\n');
}

export function makeLargeFile(path: string, bytes: number): void {
  const block = Buffer.from(sourceText(1, 20_000));
  const descriptor = openSync(path, 'w');
  for (let written = 0; written < bytes; written += block.length) writeSync(descriptor, block);
  closeSync(descriptor);
}
