export { type Document, labelOf, type Part, type PartKind, toMarkdown } from './core/document.ts';
export {
  DOCUMENT_EXTENSIONS,
  type Format,
  formatOfName,
  isDocumentName,
  isPackedDocument,
  isTextFormat,
} from './core/names.ts';
export {
  MAX_DOCUMENT_BYTES,
  type ReadOptions,
  readDocument,
  UnknownFormatError,
} from './core/read.ts';
export { DocumentError } from './errors.ts';
