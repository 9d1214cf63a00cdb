import { RegularFile } from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { applyEdits, type Edit, MAX_EDIT_BYTES } from '../edit/apply-edits.ts';
import { editableText } from '../edit/editable-text.ts';
import { textFormatOf } from '../text/text-format.ts';
import { inTurn } from './change.ts';
import { writeContent } from './write.ts';

interface EditRequest {
  edits: Edit[];
  dryRun: boolean;
  encoding?: string | undefined;
  skipUndo?: boolean | undefined;
}

/** Edits a file, and returns the diff. */
export async function edit(
  path: ConfinedPath,
  request: EditRequest,
  context: Context,
): Promise<string> {
  const { before, after, doubts } = request.dryRun
    ? await prepare(path, request, context.signal)
    : await inTurn([path], context, async (changing) => {
        const edited = await prepare(path, request, context.signal);
        const writing = { action: 'edit', skipUndo: request.skipUndo, seen: edited.seen } as const;
        if (edited.after !== edited.before)
          await writeContent(path, edited.bytes, writing, changing);
        return edited;
      });
  const { fencedDiff } = await import('../edit/diff.ts');
  const more = doubts.length > 1 ? ' Other edits may need a look too.' : '';
  const note = doubts.length > 0 ? `[${doubts[0]}${more}]` : '';
  return fencedDiff(path, before, after, context.budget - note.length) + note;
}

async function prepare(
  path: ConfinedPath,
  { edits, encoding: requested }: EditRequest,
  signal: AbortSignal,
): Promise<{
  before: string;
  after: string;
  doubts: string[];
  bytes: Buffer;
  seen: RegularFile['stats'];
}> {
  using file = new RegularFile(path);
  const format = await textFormatOf(file, requested);
  const { text, isRaw, toBytes } = editableText(
    file.readAll(MAX_EDIT_BYTES, 'for editing'),
    format,
  );
  const doubts: string[] = [];
  const after = await applyEdits(text, edits, {
    signal,
    isRaw,
    onDoubt: (doubt) => doubts.push(doubt),
  });
  return { before: text, after, doubts, bytes: toBytes(after), seen: file.stats };
}
