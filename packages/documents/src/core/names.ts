// Imports nothing, so that a server can ask about a name without slowing its start.

/** Each format, and the extensions that it goes by. */
const EXTENSIONS = {
  pdf: 'pdf',
  docx: 'docx docm dotx dotm',
  xlsx: 'xlsx xlsm xltx xltm xlsb',
  pptx: 'pptx pptm ppsx ppsm potx potm',
  doc: 'doc dot',
  xls: 'xls xlt',
  ppt: 'ppt pps pot',
  odt: 'odt ott odm',
  ods: 'ods ots',
  odp: 'odp otp odg otg',
  rtf: 'rtf',
  epub: 'epub',
  html: 'html htm xhtml',
  mhtml: 'mhtml mht',
  eml: 'eml',
  mbox: 'mbox',
  msg: 'msg',
  ipynb: 'ipynb',
  zip: 'zip',
};

export type Format = keyof typeof EXTENSIONS;

const FORMATS = new Map(
  Object.entries(EXTENSIONS).flatMap(([format, extensions]) =>
    extensions.split(' ').map((extension) => [extension, format as Format]),
  ),
);

/** In lower case, without the dot. */
export const DOCUMENT_EXTENSIONS: readonly string[] = [...FORMATS.keys()];

export function formatOfName(name: string): Format | undefined {
  return FORMATS.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
}

/** Only a hint: `.dot`, `.pot`, `.doc` and `.msg` also name plain text. The bytes decide. */
export function isDocumentName(name: string): boolean {
  return formatOfName(name) !== undefined;
}

/** Whether files of a format are text, which can also be searched and edited as such. */
export function isTextFormat(format: Format): boolean {
  return ['rtf', 'html', 'mhtml', 'eml', 'mbox', 'ipynb'].includes(format);
}

/** How a PDF, a zip (as are the newer Office formats) and the older Office formats begin. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are bytes
const SIGNATURE = /^(%PDF-\d|PK\x03\x04|\xd0\xcf\x11\xe0)/;

/** Whether a file is a document that is not text. A PDF may have no NUL byte for a long way. */
export function isPackedDocument(head: Uint8Array): boolean {
  return SIGNATURE.test(String.fromCharCode(...head.subarray(0, 8)));
}

/** The line before each message in a mailbox. Unless its time has the usual form, a header must follow. */
export const MAILBOX_DIVIDER: RegExp =
  /^From (?:\S+ +\w{3} \w{3} +\d+ \d\d:\d\d:\d\d [^\n]*\n|(?:\S+ +[A-Z][a-z]{2},? |[^\n]{0,200}\d:\d\d)[^\n]*\n(?=[\w-]+:))/;
/** git begins a patch with such a line, always of this date. */
const PATCH = /^From \w+ Mon Sep 17 00:00:00 2001/;
const DELIVERED = /^(Return-Path|Received|Delivered-To): .*\r?\n([\w-]+:|[ \t])/;

/** Mail programs store messages under names with no extension, so the start must tell. */
export function mailFormatOf(start: string): 'eml' | 'mbox' | undefined {
  if (MAILBOX_DIVIDER.test(start)) return PATCH.test(start) ? undefined : 'mbox';
  const isMime = /^[\w-]+:/.test(start) && /^MIME-Version:/im.test(start);
  return isMime || DELIVERED.test(start) ? 'eml' : undefined;
}
