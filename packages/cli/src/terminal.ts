import { styleText } from 'node:util';
import { UsageError } from './errors.ts';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow';

export const terminal = {
  isJson: false,
  get canAsk(): boolean {
    return !this.isJson && !process.env.CI && !!process.stdin.isTTY && !!process.stdout.isTTY;
  },
};

/** Listings and servers are strangers, and an escape sequence of theirs could rewrite the screen. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

function write(stream: NodeJS.WriteStream, text: string, style?: Style): void {
  const isStyled = style && stream.isTTY && stream.hasColors();
  stream.write(`${isStyled ? styleText(style, printable(text)) : printable(text)}\n`);
}

/** Prints for a person. With `--json` it prints nothing. */
export function say(text = '', style?: Style): void {
  if (!terminal.isJson) write(process.stdout, text, style);
}

export function complain(text: string): void {
  write(process.stderr, `toolyard: ${text}`, 'red');
}

export function indent(text: string, by = '  '): string {
  return text.replace(/^(?=.)/gm, by);
}

/** Columns, lined up. Each cell is held to one line. */
export function table(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const line = (row: string[]): string =>
    row.map((cell, column) => cell.replace(/[\n\t]+/g, ' ').padEnd(widths[column] ?? 0)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

export function positiveNumber(text: string | undefined, flag: string): number | undefined {
  if (text === undefined || (Number(text) > 0 && Number(text) <= 1e6))
    return text === undefined ? undefined : Number(text);
  throw new UsageError(`${flag} takes a number above 0 and up to a million, not "${text}".`);
}
