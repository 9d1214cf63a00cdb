import { DocumentError } from './errors.ts';

export const MAX_MEMORY_MB = 1024;
const PAGES_PER_MB = 16;
const HEADER_BYTES = 8;
const MEMORY_SECTION = 5;
const HAS_MAXIMUM = 1;

/**
 * The module, with a maximum written into its declaration of memory. A worker's `resourceLimits`
 * do not count WebAssembly's memory.
 */
export function withMemoryLimit(wasm: Uint8Array): Buffer<ArrayBuffer> {
  let at = HEADER_BYTES;
  const readNumber = (): number => {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = wasm[at++] ?? 0;
      value += (byte & 0x7f) * 2 ** shift;
    }
    return value;
  };
  while (at < wasm.length) {
    const start = at;
    const section = readNumber();
    const end = readNumber() + at;
    if (section === MEMORY_SECTION) {
      const [count, , initial] = [readNumber(), readNumber(), readNumber()];
      const body = [count, HAS_MAXIMUM, initial, MAX_MEMORY_MB * PAGES_PER_MB].flatMap(leb128);
      const limited = Uint8Array.of(section, body.length, ...body);
      return Buffer.concat([wasm.subarray(0, start), limited, wasm.subarray(end)]);
    }
    at = end;
  }
  throw new Error('The WebAssembly module declares no memory.');
}

function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}

/** Whether a module stopped midway, which it also does when its memory runs out. */
export function isTrap(error: unknown): boolean {
  return error instanceof Error && error.name === 'RuntimeError';
}

export function trapped(cause: unknown): DocumentError {
  return new DocumentError(
    `The file is damaged, or reading it takes more than ${MAX_MEMORY_MB} MB.`,
    { cause },
  );
}
