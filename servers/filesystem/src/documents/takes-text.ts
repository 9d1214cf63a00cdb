import { formatOfName, isPackedDocument, isTextFormat } from '@toolyard/documents/names';
import { headOf, statsOf } from '@toolyard/host';
import { type ConfinedPath, ToolError } from '@toolyard/kit';

/** Web applications save HTML under these names, and other programs plain text. */
const MAY_BE_TEXT = ['doc', 'xls', 'ppt', 'msg'];

/** Text under a document's name gives a file that no program opens. */
export function assertTakesText(path: ConfinedPath, text: string): void {
  const format = formatOfName(path);
  const isNewDocument =
    format && !isTextFormat(format) && !MAY_BE_TEXT.includes(format) && !text.startsWith('%PDF-');
  if (statsOf(path) ? !isPackedDocument(headOf(path)) : !isNewDocument) return;
  throw new ToolError(
    `${path} is in a binary document format, and this tool writes only plain text.`,
    {
      hint: 'Write to a name that ends in .md, .txt, .csv or .html.',
    },
  );
}
