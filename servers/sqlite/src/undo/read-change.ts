import { ToolError } from '@toolyard/kit';
import Database from 'better-sqlite3';
import type { Change } from './change.ts';
import { CHANGE_TABLE } from './step-files.ts';

export function readChangeAt(file: string): Change {
  const connection = new Database(file, { fileMustExist: true });
  try {
    return JSON.parse(
      connection.prepare(`SELECT json FROM ${CHANGE_TABLE}`).pluck().get() as string,
    );
  } catch (cause) {
    throw new ToolError(`The saved copy of this change is damaged: ${file}`, { cause });
  } finally {
    connection.close();
  }
}
