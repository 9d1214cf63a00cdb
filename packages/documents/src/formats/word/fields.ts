// Word's fields, the same in .docx, .doc and RTF: an instruction, then the result that is shown.
import { placeholder } from '../../markdown/notes.ts';

/** These draw their text from the instruction, and store no result. */
const SELF_DRAWN = /^\s*(EQ|MACROBUTTON|GOTOBUTTON|SYMBOL)\b/i;
const MAX_DEPTH = 100;

interface Field {
  instruction: string;
  hasResult: boolean;
  link?: string;
}

export class Fields {
  readonly #open: Field[] = [];

  /** Where the text that is being read links to. */
  get link(): string | undefined {
    return this.#open.findLast((field) => field.link)?.link;
  }

  get instruction(): string {
    return this.#open.at(-1)?.instruction ?? '';
  }

  begin(): void {
    if (this.#open.push({ instruction: '', hasResult: false }) > MAX_DEPTH) this.#open.shift();
  }

  /** Takes text that belongs to an instruction. False if the text is shown. */
  takes(text: string): boolean {
    const field = this.#open.findLast(({ hasResult }) => !hasResult);
    if (field) field.instruction += text;
    return field !== undefined;
  }

  separate(): void {
    const field = this.#open.at(-1);
    if (!field) return;
    field.hasResult = true;
    const [, quoted, bare] =
      /^\s*HYPERLINK\s+(?:"([^"]+)"|([^\s\\"]+))/i.exec(field.instruction) ?? [];
    const fragment = /\\l\s+"([^"]+)"/.exec(field.instruction)?.[1];
    const address = quoted ?? bare;
    if (address && !address.startsWith('#'))
      field.link = address + (fragment ? `#${fragment}` : '');
  }

  /** At the end of the text: what fields that never ended took for their instruction. */
  unended(): string {
    const texts = this.#open
      .filter(({ hasResult }) => !hasResult)
      .map(({ instruction }) => instruction);
    return texts.length > 0 ? placeholder('Field with no end', texts.join(' ')) : '';
  }

  /** Returns what stands for a field that has no result. */
  end(): string {
    const field = this.#open.pop();
    const isUnread = field && !field.hasResult && SELF_DRAWN.test(field.instruction);
    return isUnread ? placeholder('Field', field.instruction) : '';
  }
}

/** In .doc and RTF, the value of a checkbox or a list that is left at its default. */
export const UNSET_CHOICE = 25;
