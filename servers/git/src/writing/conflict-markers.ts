import { ToolError } from '@toolyard/kit';
import { RAW_NAMES, textOf } from '../git/bytes.ts';
import { attributeOf, readBlobs } from '../git/objects.ts';
import type { Repository } from '../repository/repository.ts';
import { INCOMING } from '../state/operation.ts';
import { leftoverMarkers } from './marker-lines.ts';

const MAX_FILES_NAMED = 20;
const MAX_LINES_NAMED = 12;
const MAX_FORMER_NAMES = 50;

export interface Suspect {
  /** Raw, as is the content. */
  name: string;
  content: () => string | Promise<string>;
  /** git itself has just written markers into it. */
  hadConflict: boolean;
}

/** Refuses files that hold conflict markers which no commit has. Their text is never shown. */
export async function refuseMarkers(
  repository: Repository,
  suspects: Suspect[],
  outcome: string,
): Promise<void> {
  const found: string[] = [];
  for (const suspect of suspects) {
    const lines = await markersIn(repository, suspect);
    if (lines.length === 0) continue;
    const more = lines.length > MAX_LINES_NAMED ? ' and more' : '';
    const numbers = lines.slice(0, MAX_LINES_NAMED).join(', ');
    found.push(`${textOf(suspect.name)}: ${lines.length > 1 ? 'lines' : 'line'} ${numbers}${more}`);
    if (found.length === MAX_FILES_NAMED) break;
  }
  if (found.length === 0) return;
  const more = found.length === MAX_FILES_NAMED ? '\nThere may be more.' : '';
  throw new ToolError(`${outcome}. Conflict markers are left in:\n${found.join('\n')}${more}`, {
    hint: 'Resolve them and git_add. If they are meant to be there, pass allow_markers.',
  });
}

async function markersIn(repository: Repository, suspect: Suspect): Promise<number[]> {
  const { name, hadConflict } = suspect;
  const content = await suspect.content();
  if (content.includes('\0')) return [];
  const size = Number(await attributeOf(repository, name, 'conflict-marker-size')) || undefined;
  const file = { name, content, hadConflict, size };
  if (leftoverMarkers(file, []).length === 0) return [];
  const holders = ['HEAD', ...INCOMING, ':2', ':3'];
  const versions = await readBlobs(
    repository,
    holders.map((holder) => `${holder}:${name}`),
  );
  return leftoverMarkers(
    file,
    versions,
    versions.length > 0 ? [] : await committedWithMarkers(repository),
  );
}

/** A new file may be one of these, moved or copied. */
async function committedWithMarkers(repository: Repository): Promise<string[]> {
  if (!(await repository.idOf('HEAD'))) return [];
  const args = [
    'grep',
    '-lIz',
    '--no-color',
    '--no-recurse-submodules',
    '-E',
    '^<{7}',
    'HEAD',
    '--',
  ];
  return readBlobs(repository, (await repository.read(args, RAW_NAMES)).slice(0, MAX_FORMER_NAMES));
}

/** The raw names in a listing of index entries, such as `--unmerged`. */
export async function namesInIndex(repository: Repository, kind: string): Promise<Set<string>> {
  const entries = await repository.read(['ls-files', '-z', kind], RAW_NAMES);
  return new Set(entries.map((entry) => entry.slice(entry.indexOf('\t') + 1)));
}
