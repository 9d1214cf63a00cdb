import { ToolError } from '@toolyard/kit';
import { literal, type Repository } from '../repository/repository.ts';
import { RAW_NAMES } from './bytes.ts';

/**
 * The id of a file or folder in a commit, or in a stage of the index such as `:0`. git's own
 * `REV:PATH` reads a path that ends in `-gabc123` as object abc123, which may be a credential file.
 */
export async function objectAt(
  repository: Repository,
  holder: string,
  path: string,
): Promise<string> {
  const stage = /^:([0-3])$/.exec(holder)?.[1];
  if (!stage && path === '.') return `${holder}^{tree}`;
  const args = stage ? ['ls-files', '--stage', '-z'] : ['ls-tree', '-z', holder];
  const entries = await repository.read([...args, '--', literal(path)], { separator: '\0' });
  // The index gives "mode id stage", and a tree "mode type id". A tab and the path follow.
  const entry = entries.find((each) => !stage || each.endsWith(` ${stage}\t${path}`));
  const id = entry?.split(/[ \t]/)[stage ? 1 : 2];
  if (id) return id;
  const place = stage ? 'the index' : holder.replace('^{commit}', '');
  throw new ToolError(`${path} does not exist in ${place}.`, {
    hint: 'Paths start at the top of the repository. git_log with this path shows if it was deleted or renamed.',
  });
}

/** The content of those objects that are files, one character a byte. The names are raw. */
export async function readBlobs(repository: Repository, names: string[]): Promise<string[]> {
  const input = names.flatMap((name) => (name.includes('\n') ? [] : `${name}\n`)).join('');
  const output = await repository.readBytes(['cat-file', '--batch'], { input, encoding: 'latin1' });
  const blobs: string[] = [];
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = /^\w+ (\w+) (\d+)\n/.exec(output.toString('latin1', at, start)) ?? [];
    if (type === 'blob') blobs.push(output.toString('latin1', start, start + Number(size)));
    at = type ? start + Number(size) + 1 : start;
  }
  return blobs;
}

/** A file's attribute, such as `filter`, if `.gitattributes` gives it a value. The name is raw. */
export async function attributeOf(
  repository: Repository,
  name: string,
  attribute: string,
): Promise<string | undefined> {
  const [, , value] = await repository.read(['check-attr', '-z', '--stdin', attribute], {
    ...RAW_NAMES,
    input: name,
  });
  return value === 'unspecified' || value === 'unset' ? undefined : value;
}
