// Asking the child process costs more than most questions about the schema do.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const MAX_ANSWERS = 200;
/** A database's header has a counter of its commits. So has that of `-shm`, for a write-ahead log. */
const HEADER_BYTES = 96;
const JOURNAL_MODE_AT = 18;
const WAL = 2;

/** Answers that hold for as long as nobody commits to their file, or replaces it. */
export class SchemaAnswers {
  readonly #known = new Map<string, { state: string; answer: unknown }>();

  async get(path: string, question: string, ask: () => Promise<unknown>): Promise<unknown> {
    const key = `${path}\0${question}`;
    // Taken first, so that a commit during the asking makes the answer an old one.
    const state = stateOf(path);
    const known = this.#known.get(key);
    if (known && known.state === state) return known.answer;
    const answer = await ask();
    if (this.#known.size >= MAX_ANSWERS) this.#known.clear();
    if (state) this.#known.set(key, { state, answer });
    return answer;
  }
}

/** Closing a file drops a process's locks on it, so this must not run where SQLite has it open. */
function stateOf(path: string): string | undefined {
  try {
    const file = startOf(path);
    return file.header[JOURNAL_MODE_AT] === WAL
      ? `${file.state} ${startOf(`${path}-shm`).state}`
      : file.state;
  } catch {
    return undefined; // The child will say what is wrong, if anything is.
  }
}

function startOf(path: string): { header: Buffer; state: string } {
  const descriptor = openSync(path, 'r');
  try {
    const header = Buffer.alloc(HEADER_BYTES);
    readSync(descriptor, header, 0, HEADER_BYTES, 0);
    const { ino, size, ctimeMs } = fstatSync(descriptor);
    return { header, state: `${ino} ${size} ${ctimeMs} ${header.toString('latin1')}` };
  } finally {
    closeSync(descriptor);
  }
}
