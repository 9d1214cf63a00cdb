// A merge can take some of one side's changes to a file, and leave out the rest.
import { markedPairs } from '../git/arguments.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { unquotePath } from '../git/output.ts';
import { literal, type Repository } from '../repository/repository.ts';

/** A merge of two, with files in which it differs from both. */
export interface Blend {
  id: string;
  parents: string[];
  base: string;
  files: string[];
}

/** How many more times each line occurs after a change than before it. */
type Gains = Map<string, number>;

/** For each merge, the files in which it takes back a line that a side added or removed. */
export async function filesWithDroppedLines(
  repository: Repository,
  blends: Blend[],
): Promise<string[][]> {
  if (blends.length === 0) return [];
  const pairs = blends.flatMap(({ id, parents, base }) =>
    parents.flatMap((side) => [`${side} ${base}`, `${id} ${side}`]),
  );
  const paths = new Set(blends.flatMap(({ files }) => files));
  const gains = await gainsOf(repository, new Set(pairs), paths);
  return blends.map(({ id, parents, base, files }) =>
    files.filter((file) => {
      const between = (from = '', to = ''): Gains | undefined => gains.get(`${to} ${from} ${file}`);
      return parents.some((side, at) =>
        takesBack(between(base, side), between(base, parents[1 - at]), between(side, id)),
      );
    }),
  );
}

/** A clean merge changes a side only by what the other side did. */
function takesBack(own?: Gains, other?: Gains, merged?: Gains): boolean {
  return [...(own ?? [])].some(([line, gain]) => {
    const against = (gains?: Gains): number => -Math.sign(gain) * (gains?.get(line) ?? 0);
    return against(merged) > Math.max(0, against(other));
  });
}

/** Each pair is "NEW OLD", and each key of the result "NEW OLD PATH". */
async function gainsOf(
  repository: Repository,
  pairs: Set<string>,
  paths: Set<string>,
): Promise<Map<string, Gains>> {
  const all = new Map<string, Gains>();
  let pair = '';
  let gains: Gains = new Map();
  let isInHunks = false;
  const take = (line: string): boolean => {
    if (line.startsWith('#')) pair = line.slice(1);
    else if (line.startsWith('diff ')) [gains, isInHunks] = [new Map(), false];
    else if (line.startsWith('@@')) isInHunks = true;
    else if (!isInHunks && line.startsWith('+++ '))
      all.set(`${pair} ${unquotePath(line.slice(4).replace(/\t$/, '')).slice('b/'.length)}`, gains);
    else if (isInHunks && /^[+-]/.test(line)) {
      const text = line.slice(1).trim();
      if (text) gains.set(text, (gains.get(text) ?? 0) + (line.startsWith('+') ? 1 : -1));
    }
    return true;
  };
  const args = ['diff-tree', '--stdin', '-r', '--unified=0', '--no-renames', ...DIFF_FLAGS];
  const input = markedPairs(pairs);
  await repository.stream([...args, '--', ...[...paths].map(literal)], take, { input });
  return all;
}
