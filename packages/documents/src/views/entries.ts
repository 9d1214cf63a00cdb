// The entries of a reference: one or more terms, and the blocks that define them.
import { type Block, plainOf } from './blocks.ts';

const depthOf = (block: Block | undefined): number => block?.depth ?? 0;

/** Where the entry of a term starts: at the first of its synonyms. */
export function startOfEntry(blocks: Block[], term: number): number {
  let start = term;
  while (start > 0 && blocks[start]?.isSynonym) start--;
  return start;
}

/** Where the entry of a term ends. Terms that follow each other share one definition. */
export function endOfEntry(blocks: Block[], term: number): number {
  const depth = depthOf(blocks[term]);
  let end = term + 1;
  while (blocks[end]?.isTerm && depthOf(blocks[end]) === depth) end++;
  while (depthOf(blocks[end]) > depth) end++;
  return end;
}

/** Whether a term's id is the one that a name such as `split`, `str.split` or `str.split()` means. */
function hasId({ isTerm, anchors }: Block, name: string, fold = (text: string) => text): boolean {
  const wanted = fold(`.${name.replace(/^\.|\(\)$/g, '')}`);
  return isTerm === true && anchors.some((id) => fold(`.${id}`).endsWith(wanted));
}

/** The synonyms in a term. What stands in parentheses is a parameter, and names no entry. */
function synonymsOf(term: string): string[] {
  const synonyms: string[] = [];
  let open = 0;
  for (const part of term.split(/(?=\n|, )/)) {
    synonyms.push(open > 0 ? synonyms.pop() + part : part.replace(/^(\n|, )/, ''));
    open = Math.max(0, open + part.split('(').length - part.split(')').length);
  }
  return synonyms;
}

/** The names in a term: `-n <number>, --[no-]max=<number>` has `-n`, `--max` and `--no-max`. */
function namesOf({ isTerm, text }: Block): string[] {
  if (!isTerm) return [];
  const forms = [text.replaceAll('[no-]', ''), text.replaceAll('[no-]', 'no-')];
  const names = forms.flatMap((form) =>
    synonymsOf(form).flatMap((part) => {
      const whole = plainOf(part.replace(/(?<=\w)\[/g, ' ')).replace(/^\s*(- )?|[\s:]+$/g, '');
      return [whole, whole.replace(/ \(tab\)$/, ''), whole.split(/[\s=(<]/, 1)[0] as string];
    }),
  );
  return [...names, plainOf(text).trim()];
}

/** Whether a term is the one that a name means, in whatever case. */
export function defines(block: Block, name: string): boolean {
  const fold = (text: string): string => text.toLowerCase();
  return hasId(block, name, fold) || namesOf(block).map(fold).includes(fold(name));
}

/** All the entries that a name means, if there are any. `-D` is not `-d`, nor `Request` `request`. */
export function entriesNamed(blocks: Block[], name: string): Block[] | undefined {
  const entries = (fits: (term: Block) => boolean): Block[] | undefined => {
    let end = 0;
    const found = blocks.flatMap((block, at) => {
      if (at < end || !fits(block)) return [];
      end = endOfEntry(blocks, at);
      return blocks.slice(startOfEntry(blocks, at), end);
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
