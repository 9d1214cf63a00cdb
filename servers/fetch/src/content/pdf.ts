// PDF.js uses built-ins that Node 20 lacks.
import 'core-js/stable/index.js';
import type { Block } from '@toolyard/documents/views';
import { ToolError } from '@toolyard/kit';
import { extractText, getDocumentProxy } from 'unpdf';

/** A heading for each page, which `#page=N` names as it does in a browser, and the page's text. */
export async function readPdf(body: Uint8Array): Promise<Block[]> {
  const pdf = await getDocumentProxy(new Uint8Array(body), { verbosity: 0 }).catch(
    (cause: Error) => {
      const reason = cause.name === 'PasswordException' ? 'It needs a password.' : cause.message;
      throw new ToolError(`The PDF cannot be opened. ${reason}`, { cause });
    },
  );
  try {
    const { text: pages } = await extractText(pdf);
    return pages.flatMap((text, index) => [
      { text: `## Page ${index + 1}`, level: 2, anchors: [`page=${index + 1}`] },
      { text: text.trim() || '[No text on this page. It may be a scan.]', level: 0, anchors: [] },
    ]);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
