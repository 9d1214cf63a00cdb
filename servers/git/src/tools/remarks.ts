import { explain } from '@toolyard/host';
import { notice, ToolError } from '@toolyard/kit';

/** Adds remarks to the answer of some work, or to its error. The work may add to the list. */
export async function withRemarks(remarks: string[], work: () => Promise<string>): Promise<string> {
  const text = (): string => remarks.map((remark) => notice(remark)).join('');
  try {
    return (await work()) + text();
  } catch (cause) {
    const reason = remarks.length > 0 && explain(cause);
    throw reason ? new ToolError(reason + text(), { cause }) : cause;
  }
}
