import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clip, cutNotice, notice, Page, ToolError } from '@toolyard/kit';
import { commitOf, onlyIf } from '../git/arguments.ts';
import { rawOf } from '../git/bytes.ts';
import { unquotePath } from '../git/output.ts';
import { entryOnDisk, isBehindLink } from '../reading/disk.ts';
import type { Repository } from '../repository/repository.ts';

export interface BlameRequest {
  revision?: string | undefined;
  start_line?: number | undefined;
  end_line?: number | undefined;
}

/** Where projects list the commits that only reformat. */
export const IGNORED_COMMITS = '.git-blame-ignore-revs';
const MAX_LINE_LENGTH = 400;
const LINE_HEADER = /^([0-9a-f]{40,64}) \d+ (\d+)/;

/** Each run of lines under the commit that last changed it. */
export async function blame(
  repository: Repository,
  path: string,
  request: BlameRequest,
  budget: number,
): Promise<string> {
  const { revision, start_line: first = 1, end_line: last } = request;
  if (last !== undefined && last < first) throw new ToolError('end_line is before start_line.');
  if (!revision && isBehindLink(repository, rawOf(path))) {
    throw new ToolError(`A folder above ${path} is a symbolic link.`, { hint: 'Give a revision.' });
  }
  const args = [
    ...['blame', '--porcelain', '--no-textconv', '--no-ignore-revs-file'],
    ...onlyIf(first > 1 || last, `-L${first},${last ?? ''}`),
    ...(revision ? [commitOf(revision)] : []),
    ...['--', path],
  ];

  const commits = new Map<string, Record<string, string>>();
  const page = new Page(budget);
  let [id, number, previous] = ['', '', ''];
  let isBinary = false;
  await repository.stream(args, (line) => {
    if (!line.startsWith('\t')) {
      const header = LINE_HEADER.exec(line);
      if (header) [, id = '', number = ''] = header;
      else {
        const [field = ''] = line.split(' ', 1);
        commits.set(
          id,
          Object.assign(commits.get(id) ?? {}, { [field]: line.slice(field.length + 1) }),
        );
      }
      return true;
    }
    const heading = id === previous ? '' : `${headingOf(id, commits.get(id) ?? {}, path)}\n`;
    previous = id;
    isBinary = line.includes('\0');
    const text =
      line.length > MAX_LINE_LENGTH ? `${clip(line, MAX_LINE_LENGTH)}…` : line.replace(/\r$/, '');
    return !isBinary && page.add(clip(heading + number + text, budget / 2));
  });
  if (isBinary) throw new ToolError(`${path} is a binary file.`);
  if (page.count === 0) return `${path} is empty.`;
  const onCut = (shown: number): string =>
    cutNotice(`lines ${first}-${first + shown - 1}`, `Go on with start_line=${first + shown}.`);
  return page.text(
    onCut,
    reformatNotice(repository, [...commits.keys()]) + repository.shallowNotice,
  );
}

function reformatNotice(repository: Repository, ids: string[]): string {
  if (!entryOnDisk(repository, IGNORED_COMMITS)?.isFile()) return '';
  const listed = new Set(
    readFileSync(join(repository.layout.root, IGNORED_COMMITS), 'latin1').match(/^\w+/gm),
  );
  const id = ids.find((each) => listed.has(each))?.slice(0, 10);
  return id
    ? notice(`${IGNORED_COMMITS} lists ${id}. To see past it, give revision "${id}^".`)
    : '';
}

function headingOf(id: string, fields: Record<string, string>, path: string): string {
  if (/^0+$/.test(id)) return 'Not committed yet';
  const [, sign = '+', hours = '0', minutes = '0'] =
    /([+-])(\d\d)(\d\d)/.exec(fields['author-tz'] ?? '') ?? [];
  const local =
    Number(fields['author-time']) +
    Number(`${sign}1`) * (Number(hours) * 3600 + Number(minutes) * 60);
  const day = new Date(local * 1000).toJSON()?.slice(0, 10) ?? 'undated';
  const name = unquotePath(fields.filename ?? path);
  return `${id.slice(0, 10)} ${day} ${fields.author}: ${fields.summary}${name === path ? '' : ` (in ${name})`}`;
}
