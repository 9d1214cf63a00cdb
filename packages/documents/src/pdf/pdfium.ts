import { readFileSync } from 'node:fs';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import { DocumentError, passwordProtected } from '../errors.ts';
import { isTrap, trapped, withMemoryLimit } from '../webassembly.ts';

/** PDFium's C functions, unwrapped for speed. Pointers and booleans are numbers. */
export type Api = Record<
  Exclude<keyof WrappedPdfiumModule, 'pdfium'> | 'malloc' | 'free',
  (...values: number[]) => number
>;

interface Heap {
  HEAPU8: Uint8Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
  HEAP32: Int32Array;
}

const SCRATCH_BYTES = 64;
const NEEDS_PASSWORD = 4;
const UNKNOWN_ENCRYPTION = 5;

/** The library, and ways to pass values in and out of its memory. */
export class Pdfium {
  readonly api: Api;
  /** Where a function may write its results, until the next call. */
  readonly out: number;
  /** Its arrays are replaced whenever the memory grows. */
  readonly heap: Heap;
  readonly #keys = new Map<string, number>();

  constructor({ pdfium }: WrappedPdfiumModule) {
    this.api = pdfium.wasmExports as unknown as Api;
    this.heap = pdfium as unknown as Heap;
    this.api.PDFiumExt_Init();
    this.out = this.api.malloc(SCRATCH_BYTES);
  }

  float(index: number): number {
    return this.heap.HEAPF32[this.out / 4 + index] as number;
  }

  double(index: number): number {
    return this.heap.HEAPF64[this.out / 8 + index] as number;
  }

  integer(index: number): number {
    return this.heap.HEAP32[this.out / 4 + index] as number;
  }

  /** A copy in its memory, which the caller frees. */
  copy(bytes: Uint8Array): number {
    const pointer = this.api.malloc(bytes.length + 1);
    if (!pointer) throw trapped(undefined);
    this.heap.HEAPU8.set(bytes, pointer);
    return pointer;
  }

  /** A dictionary's key as a C string. */
  key(name: string): number {
    const pointer = this.#keys.get(name) ?? this.copy(Buffer.from(`${name}\0`));
    this.#keys.set(name, pointer);
    return pointer;
  }

  /** Calls a function that fills a buffer: once for the length, and once for the text. */
  text(
    get: (...values: number[]) => number,
    values: number[],
    encoding: 'utf16le' | 'utf8' = 'utf16le',
  ): string {
    const length = get(...values, 0, 0);
    const pointer = this.api.malloc(length + 1);
    get(...values, pointer, length);
    const text = Buffer.from(this.heap.HEAPU8.buffer, pointer, length).toString(encoding);
    this.api.free(pointer);
    return text.replaceAll('\0', '');
  }
}

export interface Pdf {
  pdfium: Pdfium;
  document: number;
  /** The handle for form fields, or 0 if the file has none. */
  form: number;
  pageCount: number;
}

let started: Promise<Pdfium> | undefined;

async function start(): Promise<Pdfium> {
  const wasm = readFileSync(new URL(import.meta.resolve('@embedpdf/pdfium/pdfium.wasm')));
  // It would print to stdout, which a server keeps for the protocol.
  const silent = { print() {}, printErr() {} };
  return new Pdfium(await init({ wasmBinary: withMemoryLimit(wasm), ...silent } as object));
}

/** Opens a PDF for as long as `use` runs. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  use: (pdf: Pdf) => Result,
): Promise<Result> {
  started ??= start();
  const pdfium = await started;
  try {
    return open(pdfium, bytes, use);
  } catch (error) {
    if (!isTrap(error)) throw error;
    // Its memory is in an unknown state.
    started = undefined;
    throw trapped(error);
  }
}

function open<Result>(pdfium: Pdfium, bytes: Uint8Array, use: (pdf: Pdf) => Result): Result {
  const { api } = pdfium;
  const file = pdfium.copy(bytes);
  const document = api.FPDF_LoadMemDocument(file, bytes.length, 0);
  if (!document) {
    api.free(file);
    throw whyNotOpened(api.FPDF_GetLastError());
  }
  const formInfo = api.FPDF_GetFormType(document) && api.PDFiumExt_OpenFormFillInfo();
  const form = formInfo && api.PDFiumExt_InitFormFillEnvironment(document, formInfo);
  try {
    return use({ pdfium, document, form, pageCount: api.FPDF_GetPageCount(document) });
  } finally {
    if (form) api.PDFiumExt_ExitFormFillEnvironment(form);
    if (formInfo) api.PDFiumExt_CloseFormFillInfo(formInfo);
    api.FPDF_CloseDocument(document);
    api.free(file);
  }
}

function whyNotOpened(code: number): DocumentError {
  if (code === NEEDS_PASSWORD) return passwordProtected();
  const reason =
    code === UNKNOWN_ENCRYPTION
      ? 'It is encrypted for a certificate or a rights-management program.'
      : 'It is damaged or incomplete.';
  return new DocumentError(`The PDF cannot be opened. ${reason}`);
}

/** Loads a page, from 1, for as long as `use` runs. Undefined if the page is damaged. */
export function withPage<Result>(
  { pdfium: { api }, document, form }: Pdf,
  number: number,
  use: (page: number) => Result,
): Result | undefined {
  const page = api.FPDF_LoadPage(document, number - 1);
  if (!page) return undefined;
  if (form) api.FORM_OnAfterLoadPage(page, form);
  try {
    return use(page);
  } finally {
    if (form) api.FORM_OnBeforeClosePage(page, form);
    api.FPDF_ClosePage(page);
  }
}
