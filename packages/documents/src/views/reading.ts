/** Which part of a document is wanted, and in what form. */
export interface View {
  raw?: boolean;
  wholePage?: boolean;
  outline?: boolean;
  links?: boolean;
  /** A page's links are given as their text, with no address. */
  plainLinks?: boolean;
  section?: string | undefined;
  selector?: string | undefined;
  find?: string | undefined;
}

/** A document as the caller will get it, before paging. */
export interface Reading {
  text: string;
  /** What the server has to say about it. */
  remarks: string[];
  /** It is one section of the document. */
  isSection?: boolean;
  image?: { data: string; mimeType: string };
}
