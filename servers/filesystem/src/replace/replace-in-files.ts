import { basename, relative } from 'node:path';
import { assertWritable } from '@toolyard/host';
import { type ConfinedPath, notice, plural, ToolError } from '@toolyard/kit';
import { asOneStep, folderAround } from '../batch/one-step.ts';
import { assertPlainPath, type Changing, inTurn } from '../changes/change.ts';
import { writeContent } from '../changes/write.ts';
import type { Context } from '../context.ts';
import { firstOf, someOf } from '../some-of.ts';
import { CASE_NOTE } from '../walk/skipped.ts';
import { type FileChange, type Plan, planReplacement, type ReplaceRequest } from './plan.ts';

const MAX_LISTED_FILES = 50;
const MAX_LISTED_NAMES = 8;

/** Replaces a pattern in all text files at or below `root`, in all or in none, and sums it up. */
export async function replaceInFiles(
  root: ConfinedPath,
  request: ReplaceRequest & { dryRun?: boolean | undefined },
  context: Context,
): Promise<string> {
  const maxBytes = context.history.by(context).maxStepBytes;
  const makePlan = async (): Promise<Plan> => {
    const plan = await planReplacement(root, request, { ...context, maxBytes });
    for (const change of plan.changes) assertChangeable(change, context);
    return plan;
  };
  if (request.dryRun) return summaryOf(await makePlan(), root, request, 'Would replace');
  const plan = await inTurn([root], context, async (changing) => {
    const plan = await makePlan();
    if (plan.changes.length > 0) await write(plan.changes, changing);
    return plan;
  });
  return summaryOf(plan, root, request, 'Replaced');
}

function assertChangeable({ path, seen }: FileChange, { confinement }: Context): void {
  const refusal = confinement.refusal(path, 'write');
  if (refusal) {
    throw new ToolError(`Nothing was changed: ${path} matches, but ${refusal}.`, {
      hint: 'Leave it out with globs.',
    });
  }
  assertPlainPath(path);
  assertWritable(path, seen);
}

function write(changes: FileChange[], context: Changing): Promise<void> {
  const paths = changes.map(({ path }) => path);
  const path = folderAround(paths);
  const summary = `the replacement in ${paths.length === 1 ? paths[0] : `${paths.length} files in ${path}`}`;
  const step = { kind: 'batch', action: 'edit', path, summary, paths } as const;
  return asOneStep(step, context, async (inBatch) => {
    for (const [index, { path, bytes, seen }] of changes.entries()) {
      context.progress(index, changes.length);
      await writeContent(path, bytes, { action: 'edit', seen }, inBatch);
    }
  });
}

function summaryOf(
  { changes, searched, skipped }: Plan,
  root: string,
  request: ReplaceRequest,
  verb: string,
): string {
  if (searched === 0) return `Nothing to replace in 0 text files.${skipped.describe()}`;
  if (changes.length === 0) {
    const reading = request.regex ? '' : ' The pattern was read as plain text.';
    const letterCase = request.ignoreCase || skipped.otherCase.length > 0 ? '' : ` ${CASE_NOTE}`;
    const footer = skipped.describe();
    return `Nothing to replace in ${plural(searched, 'text file')}.${reading}${letterCase}${footer}`;
  }
  const total = changes.reduce((sum, { count }) => sum + count, 0);
  const files = changes.map(
    ({ path, count, sample }) => `${relative(root, path) || basename(path)} (${count}) ${sample}`,
  );
  const lines = [
    `${verb} ${plural(total, 'match', 'matches')} in ${changes.length} of ${plural(searched, 'text file')}. Each file's count, and first changed line:`,
    ...firstOf(files, MAX_LISTED_FILES),
  ];
  return (
    lines.join('\n') +
    backslashNotice(request) +
    longerNamesNotice(changes, request) +
    skipped.describe()
  );
}

/** sed and editors read escapes in a regex's replacement, while code may need the backslash itself. */
function backslashNotice({ regex, replacement }: ReplaceRequest): string {
  const [sequence] = (regex && /\\./.exec(replacement)) || [];
  if (!sequence) return '';
  return notice(
    `The replacement has no escapes, so ${sequence} is written as those two characters. For a line break or a tab, send the character itself.`,
  );
}

function longerNamesNotice(changes: FileChange[], { wholeWord }: ReplaceRequest): string {
  const names = [...new Set(changes.flatMap(({ longerNames }) => [...longerNames]))];
  if (names.length === 0) return '';
  const listed = someOf(names, MAX_LISTED_NAMES);
  const advice = wholeWord ? '' : ' wholeWord=true leaves longer words alone.';
  return notice(`Some matches are part of a longer name: ${listed}.${advice}`);
}
