/** The files that an operation may touch, as raw paths. All of them are saved before it starts. */
export interface FileFootprint {
  /** Where git writes a file. It deletes whatever is in the way. */
  writes?: string[];
  /** Where git deletes a tracked file, or puts a submodule. */
  removes?: string[];
  /** Where git writes only if it finds a rename. If work is lost there, the step is taken back. */
  nearby?: string[];
  /** Work that the caller asked to set aside or to discard, so that it is no reason to refuse. */
  takes?: string[];
  /** Edited files that git resets without having to. They are put back afterwards. */
  spares?: string[];
}

/** Everything that an operation may change. A step records these things, and no others. */
export interface Footprint {
  /** Full names. One that ends in `/` stands for all the refs below it. */
  refs?: string[];
  /** HEAD, the current branch, and the operation under way. */
  head?: boolean;
  stashes?: boolean;
  /** Any entry of the index. With `files`, the entries of those files go without saying. */
  index?: boolean;
  files?: FileFootprint;
  /** It runs the user's hooks. With `head` that goes without saying. */
  hooks?: boolean;
  /** It makes commits, to which a hook could add. */
  commits?: boolean;
  /** No commit or staged version loses its last ref, so none has to be kept from `git gc`. */
  keepsObjects?: boolean;
  /** It throws edits away, so their copies must be on the disk first. */
  discards?: boolean;
}

export function joinFiles(...parts: FileFootprint[]): FileFootprint {
  const all = (role: keyof FileFootprint): string[] => parts.flatMap((part) => part[role] ?? []);
  return {
    writes: all('writes'),
    removes: all('removes'),
    nearby: all('nearby'),
    takes: all('takes'),
    spares: all('spares'),
  };
}
