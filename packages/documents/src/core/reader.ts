import type { ZipArchive } from '../zip/archive.ts';
import type { Content, Part, PartKind, PartLabel } from './document.ts';

/** A file inside a zip or an e-mail. */
export interface Member {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

/** The file, and what the caller wants of it. */
export interface Source {
  bytes: Uint8Array;
  /** The file's name, or `''`. */
  name: string;
  /** The bytes as a zip, opened once. */
  zip(): Promise<ZipArchive>;
  /** Given all the file's parts, returns those to read. Throws if the caller named another. */
  choose<Item extends object & Pick<PartLabel, 'name' | 'isHidden'>>(
    kind: PartKind,
    items: Item[],
  ): { item: Item; label: PartLabel }[];
  /** A member's Markdown, or a note that says why it was not read. */
  readMember(member: Member): Promise<string>;
  /** A container's parts: its own text, the members that were asked for, or both. */
  withMembers(own: string, members: Member[]): Promise<Part[]>;
}

/** Each format's module exports one, named `read`. */
export type Reader = (source: Source) => Promise<Content>;
