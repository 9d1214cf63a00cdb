// The entries of a reference: one or more terms, and the blocks that define them.
import { type Block, plainOf } from './blocks.ts';

const depthOf = (block: Block | undefined): number => block?.depth ?? 0;

/** Where the entry of a term ends. Terms that follow each other share one definition. */
export function endOfEntry(blocks: Block[], term: number): number {
  const depth = depthOf(blocks[term]);
  let end = term + 1;
  while (blocks[end]?.isTerm && depthOf(blocks[end]) === depth) end++;
  while (depthOf(blocks[end]) > depth) end++;
  return end;
}

/** Whether a term's id is the one that a name such as `split`, `str.split` or `str.split()` means. */
function hasId({ isTerm, anchors }: Block, name: string): boolean {
  const wanted = `.${name.toLowerCase().replace(/^\.|\(\)$/g, '')}`;
  return isTerm === true && anchors.some((id) => `.${id.toLowerCase()}`.endsWith(wanted));
}

/** The names in a term: `-n <number>, --[no-]max=<number>` has `-n`, `--max` and `--no-max`. */
function namesOf({ isTerm, text }: Block): string[] {
  if (!isTerm) return [];
  const forms = [text.replaceAll('[no-]', ''), text.replaceAll('[no-]', 'no-')];
  return forms.flatMap((form) =>
    form.split(/\n|, /).flatMap((part) => {
      const whole = plainOf(part.replace(/(?<=\w)\[/g, ' ')).replace(/^\s*(- )?|[\s:]+$/g, '');
      return [whole, whole.split(/[\s=(<]/, 1)[0] as string];
    }),
  );
}

/** Whether a term is the one that a name means, in whatever case. */
export function defines(block: Block, name: string): boolean {
  const wanted = name.toLowerCase();
  return hasId(block, name) || namesOf(block).some((each) => each.toLowerCase() === wanted);
}

/** All the entries that a name means, if there are any. `-D` is not `-d`. */
export function entriesNamed(blocks: Block[], name: string): Block[] | undefined {
  const entries = (fits: (term: Block) => boolean): Block[] | undefined => {
    let end = 0;
    const found = blocks.filter((block, at) => {
      if (at >= end && fits(block)) end = endOfEntry(blocks, at);
      return at < end;
    });
    return found.length > 0 ? found : undefined;
  };
  const isSpeltSo = (term: Block): boolean => namesOf(term).includes(name);
  if (isOption(name)) return entries(isSpeltSo);
  return (
    entries((term) => hasId(term, name) || isSpeltSo(term)) ??
    entries((term) => defines(term, name))
  );
}

/** An option of a command, which a heading of the same letters does not mean. */
export const isOption = (name: string): boolean => /^--?\w/.test(name);
