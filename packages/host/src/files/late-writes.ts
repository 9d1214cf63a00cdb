import {
  appendFileSync,
  closeSync,
  fstatSync,
  openSync,
  readSync,
  type Stats,
  writeFileSync,
} from 'node:fs';

const WATCH_MS = 1000;
const LOOK_EVERY_MS = 20;
const MAX_WATCHED = 64;
/** If this much of the end is still in its place, the file has only been added to. */
const END_BYTES = 256;

const watched = new Set<ReplacedFile>();
let timer: NodeJS.Timeout | undefined;

/**
 * A file that is being replaced. No system lets us check a file and rename over it in one step, and
 * another program may have opened it already. So we keep it open, and rescue what still lands in it.
 */
export class ReplacedFile {
  readonly #path: string;
  readonly #descriptor: number;
  #seen: Stats;
  #end: Buffer;
  #wasRewritten = false;
  #quietSince = 0;

  /** `seen` is the file as it was when the new content was worked out. */
  constructor(path: string, seen: Stats) {
    this.#path = path;
    this.#descriptor = openSync(path, 'r');
    this.#seen = seen;
    this.#end = this.#read(seen.size - END_BYTES, seen.size);
  }

  /** Call right after the rename. */
  watch(): void {
    this.#quietSince = Date.now();
    this.#rescue();
    watched.add(this);
    if (watched.size > MAX_WATCHED) watched.values().next().value?.close();
    if (timer) return;
    timer = setInterval(ReplacedFile.#lookAtAll, LOOK_EVERY_MS).unref();
    process.on('exit', closeAll);
  }

  close(): void {
    if (watched.delete(this)) {
      this.#rescue();
      this.#keepIfRewritten();
    }
    closeSync(this.#descriptor);
  }

  static #lookAtAll(): void {
    for (const file of watched) {
      file.#rescue();
      if (Date.now() - file.#quietSince > WATCH_MS) file.close();
    }
    if (watched.size > 0) return;
    clearInterval(timer);
    timer = undefined;
    process.off('exit', closeAll);
  }

  #rescue(): void {
    try {
      const now = fstatSync(this.#descriptor);
      const { size } = this.#seen;
      if (now.size === size) return;
      this.#wasRewritten ||= !this.#read(size - END_BYTES, size).equals(this.#end);
      if (!this.#wasRewritten) appendFileSync(this.#path, this.#read(size, now.size));
      this.#seen = now;
      this.#end = this.#read(now.size - END_BYTES, now.size);
      this.#quietSince = Date.now();
    } catch {
      // It is tried again at the next look.
    }
  }

  /** Neither content can be called the right one, so both stay. */
  #keepIfRewritten(): void {
    try {
      const { size, mtimeMs, mode } = fstatSync(this.#descriptor);
      if (!this.#wasRewritten && mtimeMs === this.#seen.mtimeMs) return;
      const copy = `${this.#path}.conflict-${Date.now()}`;
      writeFileSync(copy, this.#read(0, size), { flag: 'wx', mode });
    } catch {
      // The call has been answered, so there is nobody to tell.
    }
  }

  #read(from: number, to: number): Buffer {
    const start = Math.max(0, from);
    const bytes = Buffer.alloc(to - start);
    return bytes.subarray(0, readSync(this.#descriptor, bytes, 0, bytes.length, start));
  }
}

function closeAll(): void {
  for (const file of watched) file.close();
}
