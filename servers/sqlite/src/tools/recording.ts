// Puts the tools' changes into the history.
import { type ConfinedPath, clip } from '@toolyard/kit';
import type { Keeping } from '../engine/job.ts';
import { recordCreation } from '../undo/made-files.ts';
import { type FileStep, keepingIn } from '../undo/step.ts';
import type { DatabaseContext } from './database-tool.ts';

const MAX_SHOWN_SQL = 120;

export function aboutSql(query: string): string {
  const line = query
    .slice(0, 10 * MAX_SHOWN_SQL)
    .replace(/\s+/g, ' ')
    .trim();
  return `the write \`${clip(line, MAX_SHOWN_SQL)}${line.length > MAX_SHOWN_SQL ? '…' : ''}\``;
}

/** Writes to one file take turns among all who share the history, so that its order is theirs. */
export function inTurn<T>(
  { history, database, signal }: DatabaseContext,
  work: () => Promise<T>,
): Promise<T> {
  return history.locks.hold([database.path], signal, work);
}

export function recordWrite<T>(
  context: DatabaseContext,
  { what, skipsUndo = false }: { what: string; skipsUndo?: boolean | undefined },
  write: (keeping?: Keeping) => Promise<T>,
): Promise<T> {
  const recorder = context.history.by(context);
  const step = { kind: 'write', path: context.database.path, what, skipsUndo } as const;
  return inTurn(context, () =>
    recorder.record(step, 0, (draft) =>
      skipsUndo ? write() : keepingIn(draft, recorder.maxStepBytes, write),
    ),
  );
}

export function recordNewFile<T>(
  context: DatabaseContext,
  what: FileStep['what'],
  path: ConfinedPath,
  write: (temporary: ConfinedPath) => Promise<T>,
): Promise<T> {
  const { history, database, signal } = context;
  const step = { kind: 'file', path, what, database: database.path } as const;
  return history.locks.hold([path], signal, () => recordCreation(history.by(context), step, write));
}
